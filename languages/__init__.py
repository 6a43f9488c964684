"""The languages, a folder each. This file only lets them be installed inside the package."""
