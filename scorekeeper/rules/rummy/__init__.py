"""Progressive Rummy: what a round allows, melds, lay-downs and possible scores."""
