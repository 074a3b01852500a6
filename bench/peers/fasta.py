import gzip


def read_fasta(path: str) -> dict[str, bytes]:
    with (gzip.open if path.endswith(".gz") else open)(path, "rb") as file:
        records = [record.partition(b"\n") for record in file.read()[1:].split(b"\n>")]
    return {header.split()[0].decode(): lines.replace(b"\n", b"").upper() for header, _, lines in records}
