"""Everything that is kept between runs: the history, exports, the settings and the cache."""
