"""The rule of thumb: what greedy thinks each option is worth, and the short lists of plans that every bot gets.

Worth is counted in resources. Nothing here may read what the race cannot see: a rival's hand, secret objective or
mind, a deck's order, or a face-down counter.
"""
