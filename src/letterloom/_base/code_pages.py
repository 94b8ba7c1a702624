"""Which code page a text is in, when it is not Unicode."""

import codecs

WESTERN = "windows-1252"
_CENTRAL = ("windows-1250", "iso-8859-2")
_CYRILLIC = ("windows-1251", "koi8-r", "koi8-u", "iso-8859-5", "cp866")
# The code pages in which each language is commonly saved, the likeliest first.
_USED_BY = {
    (WESTERN,): "en",
    (WESTERN, "iso-8859-15", "mac-roman", "cp850"): "ca da de es eu fi fr gl is it nb nl nn no "
    "pt sq sv",
    _CENTRAL: "bs cs hr hu pl ro sk sl",
    _CYRILLIC: "be bg mk ru uk",
    ("windows-1253", "iso-8859-7"): "el",
    ("windows-1254",): "az tr",
    ("windows-1255",): "he",
    ("windows-1256",): "ar fa",
    ("windows-1257",): "et lt lv",
    ("cp874",): "th",
}
_IN_ENGLISH_TEXT = "àáâäåçèéêëíîïñóôöúûüß‘’“”–—… ".encode(WESTERN)
_FEW = 12  # bytes beyond ASCII: too few for statistics


def guess_code_page(data: bytes, language: str | None) -> str:
    likely = [pages for pages, users in _USED_BY.items() if language in users.split()]
    pages = list(dict.fromkeys(page for group in likely or _USED_BY for page in group))
    if len(pages) == 1:
        return pages[0]
    # Only lines with such bytes tell, and a sorted list has its first ones far apart.
    telling = [line for line in data.splitlines() if not line.isascii()]
    sample = b"\n".join(telling[:: 1 + len(telling) // 2000])
    unusual = sample.translate(None, bytes(range(128)))
    if pages[0] == WESTERN and len(unusual) <= _FEW and not unusual.strip(_IN_ENGLISH_TEXT):
        return WESTERN
    import chardet

    found = chardet.detect(sample, include_encodings=pages, no_match_encoding=pages[0])
    best = codecs.lookup(found["encoding"] or pages[0]).name
    reading = data.decode(best, "replace")
    return next((page for page in pages if data.decode(page, "replace") == reading), best)
