"""Links taken apart and put together, independently of the code under test."""

import base64
import json
import re
import zlib

ODD_VALUES = [None, True, -1, 0, 7, 10**30, 0.5, "", "x", "<b>", "\ud800", [], [[]], ["a"], {}]


def link_to(document):
    packed = zlib.compress(json.dumps(document).encode())
    return "#play/1/" + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def unpacked(link):
    digits = link.rpartition("/")[2].replace(".", "")
    document = json.loads(zlib.decompress(base64.urlsafe_b64decode(digits + "===")))
    for holder, key in [(document, "dictionary"), (document["play"], "words")]:
        if isinstance(holder.get(key), str):
            entries, word = re.findall(r"(\d+)(\D+)", holder[key]), ""
            holder[key] = [word := word[: int(shared)] + rest for shared, rest in entries]
    return document


def mutations(link, chance, count):
    """The link's document, each time with one value somewhere in it replaced or taken out."""
    for _ in range(count):
        parent = document = unpacked(link)
        while True:
            key = chance.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
            if not (isinstance(parent[key], dict | list) and parent[key] and chance.random() < 0.8):
                break
            parent = parent[key]
        if chance.random() < 0.2:
            del parent[key]
        else:
            parent[key] = chance.choice(ODD_VALUES)
        yield document
