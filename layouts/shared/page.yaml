# Words that stand on the page itself, outside any card.
styles:
  text: {leading: 1.17}
  margin: {size: small, times: 0.8}
