"""The Scores page: the list of sheets and the grid."""
