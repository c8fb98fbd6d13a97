"""The Rewards screen: the daily calendar, the star chest, the win streak and the stock."""
