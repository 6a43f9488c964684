"""The yardstick: a five-line card through Jinja2 and WeasyPrint. Usage: benchmark_baseline.py PARTY OUT"""

import sys
from pathlib import Path

import yaml
from jinja2 import Template
from weasyprint import HTML

PAGE = """
<style>
  @page { size: letter landscape; margin: 1.2in 0.5in }
  body { margin: 0; font: 10pt sans-serif }
  div { float: left; box-sizing: border-box; width: 5in; height: 3in; padding: 14pt; border: 0.5pt solid }
  section { height: 6in; break-after: page }
  h1 { margin: 0; font-size: 16pt }
</style>
{% for page in characters | batch(4) %}<section>{% for one in page %}
  <div>
    <h1>{{ one.name }}</h1>
    <p>{{ one.profession }}, age {{ one.age }}</p>
    <p>{{ one.upp }}</p>
    <p>{{ one.skills }}</p>
    <p>{{ one.notes }}</p>
  </div>
{% endfor %}</section>{% endfor %}
"""

party = yaml.load(Path(sys.argv[1]).read_text("utf-8"), yaml.CBaseLoader)
HTML(string=Template(PAGE, autoescape=True).render(party)).write_pdf(sys.argv[2])
