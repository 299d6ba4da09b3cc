"""Sitemaps and social previews must have a site's address in ASCII, however people write it."""

import re
from unicodedata import normalize
from urllib.parse import quote


def ascii_url(url: str) -> str:
    """Return the address in ASCII. What is escaped already stays as it is."""
    scheme, _, rest = url.partition("://")
    host, slash, path = rest.partition("/")
    host = re.sub(r"[^.:]+", _ascii_label, normalize("NFKC", host).replace("。", "."))
    path = quote(re.sub(r"%(?![0-9A-Fa-f]{2})", "%25", path), safe="/%!$&()*+,;=:@")
    return f"{scheme}://{host}{slash}{path}"


def _ascii_label(found: re.Match[str]) -> str:
    """Encode one label. Python's idna codec would make straße.de into strasse.de, another site."""
    label = found[0]
    return label if label.isascii() else "xn--" + label.lower().encode("punycode").decode()
