"""The slot machines. A paid spin, with all that it wins, is a short game for one seat."""
