# A navy masthead with a gold stripe: cardgen print kestrel-station.yaml --theme deep-blue.theme.yaml
extends: little-black-book
colours: {banner: "#12284c", accent: "#a36a00", shade: "#eef2f8"}
