"""PDF documents, built from the results. `catalog` lists them and loads no PDF library."""
