"""A bot that plays from a new hero to Nirvana, by its seat's view and offers alone.

`plan` lists its aims in order, and each move serves the first that is not yet met. An aim reads
like advice: `earn(…) or me.go_to("store") or do("buy", …)` is the first of these that is needed.
"""
