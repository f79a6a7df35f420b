"""Knowledge sources: catalogues, knowledge files, dumps and online services."""
