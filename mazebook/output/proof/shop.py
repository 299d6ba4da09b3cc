"""A pack's files are checked here against what Etsy takes."""

from collections.abc import Iterator
from pathlib import Path

from mazebook.config.printers import MOST_DOWNLOAD_BYTES, MOST_DOWNLOADS
from mazebook.config.settings import Settings
from mazebook.output.folder import LEDGER, read_ledger
from mazebook.output.listing.download import download_of, is_download
from mazebook.output.proof.rules import Fault

MB = 1_000_000


def shop_faults(settings: Settings, folder: Path) -> Iterator[Fault]:
    if not is_download(settings):
        return
    ledger = {
        name: each for name, each in read_ledger(folder / LEDGER, folder).items() if (folder / name).is_file()
    }
    download = download_of(settings, ledger, lambda name: (folder / name).read_bytes())
    limit = f"{MOST_DOWNLOAD_BYTES / MB:g} MB"
    smaller = "split the pack into two volumes" + (', or write "ink: black"' if settings.in_color else "")
    if download.too_large:
        name = download.too_large[0]
        message = f"{name} has {download.sizes[name] / MB:.1f} MB, and Etsy takes no file over {limit}"
        yield Fault("shop-size", f"{message}; use smaller images if it has any, or {smaller}", "warning")
    elif not download.fits:
        shares = {
            output: sum(size for name, size in download.sizes.items() if ledger[name]["output"] == output)
            for output in settings.outputs
        }
        largest = max(shares, key=shares.__getitem__)
        cures = (
            [f'take "{largest}" ({shares[largest] / MB:.0f} MB) out of outputs'] if largest != "pdf" else []
        )
        cures += ["keep fewer papers"] if settings.paper.others else []
        message = (
            f"the buyers' files have {sum(download.sizes.values()) / MB:.0f} MB "
            f"and need {len(download.files)} zips, but Etsy takes {MOST_DOWNLOADS} files of {limit}; "
            f"{', or '.join([*cures, smaller])}"
        )
        yield Fault("shop-size", message, "warning")
