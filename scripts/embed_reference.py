"""Recomputes the embeddings that ship with the rules reference."""

from assistant.dialogue.game_loader import load_game
from assistant.nlu.classifier.build_weights import list_built_in_games
from assistant.reference.embeddings import (
    SHIPPED_EMBEDDINGS_PATH,
    compute_embedding,
    hash_text,
    read_embeddings,
    write_embeddings,
)


def main() -> None:
    """Store an embedding for each text of the built-in games, and drop those of other texts."""
    texts = {
        hash_text(text): text
        for game_id in list_built_in_games()
        for text in load_game(game_id).reference.index.embedded_texts
    }
    stored = read_embeddings(SHIPPED_EMBEDDINGS_PATH)
    vectors = {
        key: stored[key] if key in stored else compute_embedding(text)
        for key, text in texts.items()
    }
    write_embeddings(SHIPPED_EMBEDDINGS_PATH, vectors)
    print(f"reference: {len(vectors)} texts, {len(vectors.keys() - stored.keys())} new")


if __name__ == "__main__":
    main()
