extends: paper
description: A black masthead and a stripe of colour, in the spirit of 1977
fonts: {heading: libertinus}
colours: {banner: "#000000", accent: "#d81e1e"}
