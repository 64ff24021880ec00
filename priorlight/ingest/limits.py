"""What a file may hold. `docs/formats.md` states each limit."""

MEGABYTE = 1 << 20

DOCUMENT_SIZE = 100 * MEGABYTE
"""Characters of text, or bytes of a DOCX, XLSX or PDF file."""
NESTING = 6
"""Archives inside one another. A `.tar.gz` is two."""
EXPANSION = 200
"""How many times its own size a file may unpack to, all levels together. The offices' zips give about 6."""
FREE_EXPANSION_BYTES = 256 * MEGABYTE
"""What any file may unpack to, however small it is."""
OFFICE_FILE_UNPACKED_BYTES = 500 * MEGABYTE
TABLE_COLUMNS = 1000

TOO_LARGE = f"The document is larger than the limit of {DOCUMENT_SIZE // MEGABYTE} MB. Divide it into smaller ones."
