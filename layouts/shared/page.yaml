# Words that stand on the page itself, outside any card.
styles:
  text: {times: 0.95, leading: 1.17}
  margin: {size: small, times: 0.8}
