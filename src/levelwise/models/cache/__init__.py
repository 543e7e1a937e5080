"""The folder where the models are kept once they are converted."""

from levelwise.models.cache.fetching import fetch, loading
from levelwise.models.cache.folders import (
    cache_folder,
    is_cached,
    model_folder,
    size_of,
    superseded,
)
from levelwise.models.cache.progress import downloaded_megabytes, prepared_percent
from levelwise.models.cache.removing import remove, remove_superseded
from levelwise.models.cache.room import amount

__all__ = [
    "amount",
    "cache_folder",
    "downloaded_megabytes",
    "fetch",
    "is_cached",
    "loading",
    "model_folder",
    "prepared_percent",
    "remove",
    "remove_superseded",
    "size_of",
    "superseded",
]
