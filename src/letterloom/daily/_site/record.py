"""What the last run left in the site's own folder for the next one, in `letterloom.json`.

The private folder may be lost, or be an old copy. This file tells, and gives nothing away.
"""

from dataclasses import asdict, dataclass

from letterloom._base.documents import check_header, compact, field, header, parse_json, to_json
from letterloom._base.files import name_of, read_text
from letterloom.daily._site.folders import RECORD, Folders, digest
from letterloom.daily._site.look import Look
from letterloom.daily._site.settings import Settings

_KIND, _VERSION = "site-record", 1


@dataclass(frozen=True, kw_only=True)
class Record:
    """The settings' `revision`, their `look`, and a digest of the `rest` of them.

    `notices` are those of the site's dictionary. `retired` has the date on which each folder
    of assets that is still there was replaced.
    """

    revision: int
    look: Look
    rest: str
    notices: str
    retired: dict[str, str]

    @classmethod
    def of(cls, settings: Settings, retired: dict[str, str]) -> "Record":
        return cls(
            revision=settings.revision,
            look=settings.look,
            rest=digest_of(settings),
            notices=settings.listed.notices,
            retired=retired,
        )

    def save(self, folders: Folders) -> None:
        document = header(_KIND, _VERSION) | asdict(self)
        folders.write(folders.public / RECORD, to_json(document).encode())


def digest_of(settings: Settings) -> str:
    return digest(compact(settings.private_part()))


def read_record(folders: Folders) -> Record | None:
    if not (path := folders.source(folders.public / RECORD)):
        return None
    name = name_of(path)
    document = check_header(parse_json(read_text(path), name), _KIND, _VERSION, name)
    retired = field(document, "retired", dict, name)
    return Record(
        revision=field(document, "revision", int, name),
        look=Look.from_dict(field(document, "look", dict, name), name),
        rest=field(document, "rest", str, name),
        notices=field(document, "notices", str, name),
        retired={folder: field(retired, folder, str, name) for folder in retired},
    )
