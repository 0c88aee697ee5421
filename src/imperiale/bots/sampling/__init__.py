"""Sampling the hidden cards: the deals that fit a seat's view, counted exactly and drawn uniformly."""

from .sampler import Sampler

__all__ = ["Sampler"]
