"""One open sheet, around its grid."""
