"""One kind of puzzle a file or folder. The rest of mazebook knows them only through `Kind`."""
