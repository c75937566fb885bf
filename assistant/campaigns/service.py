"""The lifecycle of open campaigns: one dialogue manager and one backup thread for each."""

import gc
import threading
from random import Random, SystemRandom

from assistant.common.errors import SayrollError
from assistant.common.settings import Settings
from assistant.dialogue.game_loader import load_game
from assistant.dialogue.manager import DialogueManager
from assistant.dialogue.responses.schemas import GameInfo
from assistant.engine.commands import Command
from assistant.packs.discovery import DEFAULT_GAME, get_game_names
from assistant.storage.backups import BackupThread
from assistant.storage.journal import Journal
from assistant.storage.models import Campaign
from assistant.storage.repository import CampaignRepository, validate_campaign_name


class CampaignService(CampaignRepository):
    """A `CampaignRepository` that also opens campaigns for play. It is thread-safe."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self._managers: dict[str, DialogueManager] = {}
        self._backup_threads: dict[str, BackupThread] = {}
        self._lock = threading.RLock()

    def list_games(self) -> list[GameInfo]:
        """Return every installed game, the default first."""
        return [GameInfo(id=game_id, name=name) for game_id, name in get_game_names().items()]

    def create_campaign(
        self, game_id: str, name: str, has_sample_characters: bool = False, seed: int | None = None
    ) -> DialogueManager:
        """Create and open a campaign of `game_id`. `has_sample_characters` adds its band."""
        load_game(game_id)
        manager = self.open_campaign(self.create_file(game_id, name).stem, seed)
        if has_sample_characters:
            manager.execute_commands(Command(action="load_band"), is_undoable=False)
        return manager

    def open_campaign(self, campaign_id: str, seed: int | None = None) -> DialogueManager:
        """Return the manager of `campaign_id`, opening it if necessary. `seed` seeds its dice."""
        with self._lock:
            if campaign_id not in self._managers:
                random_source = SystemRandom() if seed is None else Random(seed)
                journal = Journal(self.get_path(campaign_id))
                try:
                    self._managers[campaign_id] = DialogueManager(
                        journal, random_source, self.settings.wake_words
                    )
                except BaseException:
                    journal.close()
                    raise
                self._backup_threads[campaign_id] = BackupThread(journal.path)
                self._backup_threads[campaign_id].start()
            return self._managers[campaign_id]

    def open_or_create_campaign(
        self,
        name: str | None,
        game_id: str | None,
        has_sample_characters: bool,
        seed: int | None = None,
    ) -> DialogueManager:
        """Open the campaign `name`, or create it. The default `name` derives from the game's.

        Raise `SayrollError` if the campaign exists and plays another game than `game_id`.
        """
        if not name:
            name = load_game(game_id or DEFAULT_GAME).game.pack.name + (
                " sample" if has_sample_characters else ""
            )
        campaign = self.find_campaign(name)
        if campaign is None:
            return self.create_campaign(game_id or DEFAULT_GAME, name, has_sample_characters, seed)
        manager = self.open_campaign(campaign.id, seed)
        if game_id and game_id != campaign.game:
            raise SayrollError(
                f"{campaign.name} is a campaign of {campaign.game}."
                f" Give --table a new name for {game_id}."
            )
        if has_sample_characters and not manager.snapshot.band_ids:
            manager.execute_commands(Command(action="load_band"), is_undoable=False)
        return manager

    def rename_campaign(self, campaign_id: str, name: str) -> Campaign:
        """Set the display name of `campaign_id`. Its id and file name do not change."""
        manager, name = self.open_campaign(campaign_id), validate_campaign_name(name)
        with manager.lock, manager.journal.open_transaction():
            manager.journal.set_metadata(name=name)
        manager.name = name
        return Campaign(id=manager.id, name=manager.name, game=manager.snapshot.loaded_game.id)

    def delete_campaign(self, campaign_id: str) -> None:
        """Close `campaign_id` and move it to the trash, or raise `CampaignInUseError`."""
        with self._lock:
            if manager := self._managers.get(campaign_id):
                # Checked before closing, so that a failure leaves its clients connected.
                with manager.lock:
                    manager.journal.require_sole_access()
                self._close_campaign(campaign_id)
            self.move_to_trash(campaign_id)

    def preload_models(self, game_id: str = DEFAULT_GAME) -> None:
        """Load the models and the grammar of `game_id`, so that the first turn is not delayed."""
        loaded = load_game(game_id)
        loaded.classifier.rank_triggers("I wait")
        loaded.intent_model.predict_clauses("I wait")
        _ = loaded.grammar
        # Exclude the long-lived model objects from collection, which would pause a turn.
        gc.freeze()

    def close(self) -> None:
        """Close every open campaign, after a final backup."""
        with self._lock:
            for campaign_id in list(self._managers):
                self._close_campaign(campaign_id)

    def _close_campaign(self, campaign_id: str) -> None:
        self._managers.pop(campaign_id).close()
        self._backup_threads.pop(campaign_id).stop()
