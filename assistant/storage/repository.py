"""Access to the campaign files in the user's data directory. It loads no game and no model."""

import glob
import time
import unicodedata
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from assistant.common.errors import NotFoundError, SayrollError
from assistant.common.paths import get_data_directory
from assistant.common.slugs import slugify
from assistant.engine.sheet import PC
from assistant.engine.state import ROSTER_KEY
from assistant.storage.backups import read_revision
from assistant.storage.connection import (
    CampaignInUseError,
    StorageError,
    create_database,
    disable_wal,
    open_campaign_file,
    open_database,
    read_metadata,
    translate_decoding_errors,
)
from assistant.storage.journal import Journal
from assistant.storage.lock import CampaignLock
from assistant.storage.migrations import create_schema
from assistant.storage.models import Campaign, CampaignSummary

MAX_NAME_LENGTH = 100
MAX_ID_LENGTH = 40

_CHARACTER_NAMES_QUERY = """
select json_extract(sheet.value, '$.name')
from entities as roster, json_each(roster.value) as entry
join entities as sheet on sheet.id = entry.key
where roster.id = ? and entry.value = ?
"""


class CampaignRepository:
    """The campaigns in `directory`. A campaign's id is the stem of its file name."""

    def __init__(self) -> None:
        self.directory = get_data_directory() / "campaigns"

    def list_campaigns(self) -> list[Campaign]:
        """Return every campaign, most recently played first.

        An unreadable file has its id as `name`, and an empty `game`.
        """
        paths = sorted(self.directory.glob("*.db"), key=_get_last_write_time, reverse=True)
        return [_read_campaign(path) for path in paths]

    def summarize_campaigns(self) -> list[CampaignSummary]:
        """Return the campaigns of `list_campaigns`, each with its date and its characters."""
        return [
            _read_summary(campaign, self.directory / f"{campaign.id}.db")
            for campaign in self.list_campaigns()
        ]

    def find_campaign(self, name: str) -> Campaign | None:
        """Return the campaign whose name or id is `name`, in any case, or None.

        An unreadable file matches if its id derives from `name`.
        """
        requested = " ".join(name.split()).casefold()
        campaigns = self.list_campaigns()
        by_name = [campaign for campaign in campaigns if campaign.name.casefold() == requested]
        derived_id = derive_campaign_id(name)
        by_id = [
            campaign
            for campaign in campaigns
            if campaign.id == (requested if campaign.game else derived_id)
        ]
        return next(iter(by_name + by_id), None)

    def select_campaign(self, name: str | None) -> Campaign:
        """Return the campaign `name`, or the only one if `name` is None. Raise `NotFoundError`."""
        campaigns = self.list_campaigns()
        selected = (
            self.find_campaign(name) if name else campaigns[0] if len(campaigns) == 1 else None
        )
        if selected is None:
            known_names = ", ".join(campaign.name for campaign in campaigns) or "there are none yet"
            cause = f"No campaign is called {name!r}" if name else "Name a campaign with --table"
            raise NotFoundError(f"{cause} ({known_names}).")
        return selected

    def get_path(self, campaign_id: str) -> Path:
        """Return the file of `campaign_id`, or raise `NotFoundError`."""
        for path in self.directory.glob("*.db"):
            if path.stem == campaign_id:
                return path
        raise NotFoundError(f"There is no campaign with the id {campaign_id[:MAX_NAME_LENGTH]!r}.")

    def create_file(
        self, game_id: str, name: str, populate: Callable[[Journal], None] = lambda journal: None
    ) -> Path:
        """Create a campaign of `game_id` atomically, with the content that `populate` writes."""
        name = validate_campaign_name(name)

        def write_file(path: Path) -> None:
            create_schema(path)
            with closing(Journal(path)) as journal, journal.open_transaction():
                journal.set_metadata(name=name, game=game_id)
                populate(journal)

        return create_database(self.directory, derive_campaign_id(name), write_file)

    def move_to_trash(self, campaign_id: str) -> None:
        """Move a campaign to the `deleted` directory. Raise `CampaignInUseError` if it is open."""
        path = self.get_path(campaign_id)
        trash_directory = get_data_directory() / "deleted" / f"{campaign_id}-{time.time_ns()}"
        try:
            with closing(CampaignLock(path)) as lock, lock.hold_exclusive():
                _merge_wal(path)
                trash_directory.mkdir(parents=True)
                for file_path in sorted(self.directory.glob(f"{glob.escape(path.name)}*")):
                    file_path.replace(trash_directory / file_path.name)
        except OSError as error:
            raise StorageError(
                f"{path} cannot be moved to {trash_directory.parent} ({error.strerror}). Close any"
                " program that has it open, and allow writing to both folders."
            ) from error


def validate_campaign_name(name: str) -> str:
    """Return `name` with normalized whitespace, or raise `SayrollError` if it is invalid."""
    name = " ".join(name.split())
    if not 1 <= len(name) <= MAX_NAME_LENGTH or not name.isprintable():
        raise SayrollError(f"A campaign's name needs 1 to {MAX_NAME_LENGTH} printable characters.")
    return name


def derive_campaign_id(name: str) -> str:
    """Return the ASCII slug of `name`. It is not necessarily unused."""
    ascii_name = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return slugify(ascii_name)[:MAX_ID_LENGTH].strip("-") or "campaign"


def _merge_wal(path: Path) -> None:
    """Merge any write-ahead log. This also detects a WAL connection without a `CampaignLock`."""
    try:
        with closing(open_database(path)) as connection:
            disable_wal(connection, path)
    except CampaignInUseError:
        raise
    except StorageError:
        pass  # A damaged campaign can be deleted too.


def _get_last_write_time(path: Path) -> float:
    with suppress(OSError):
        if (wal_status := path.with_name(f"{path.name}-wal").stat()).st_size:
            return wal_status.st_mtime
    return path.stat().st_mtime


def _read_campaign(path: Path) -> Campaign:
    try:
        with closing(open_campaign_file(path, should_upgrade=False)) as connection:
            return Campaign(id=path.stem, **read_metadata(connection, path))
    except StorageError:
        return Campaign(id=path.stem, name=path.stem, game="")


def _read_summary(campaign: Campaign, path: Path) -> CampaignSummary:
    summary = CampaignSummary(**campaign.model_dump())
    with (
        suppress(StorageError),
        closing(open_campaign_file(path, should_upgrade=False)) as connection,
        translate_decoding_errors(path),
    ):
        summary.played_at = read_revision(connection, path).played_at
        rows = connection.execute(_CHARACTER_NAMES_QUERY, [ROSTER_KEY, PC])
        summary.characters = [name for (name,) in rows]
    return summary
