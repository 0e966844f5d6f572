"""The one pass over a text that the screen and the second reader share.

`hearing` finds the phrases, `context` gives each term its section and says whether it is affirmed, `specimens` ties
terms to specimens and tumours, and `verdict` is the screen's answer. `reader` runs them in turn.
"""
