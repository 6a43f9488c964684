# German labels, questions, goals and bonds that suit every setting.
labels: {upp: UPP, skills: Fertigkeiten, gear: Ausrüstung, player: "Spielt:"}
describing_words:
  int: {0: impulsiv, 4: praktisch, 6: vernünftig, 8: aufgeweckt, 10: scharfsinnig, 12: brillant}
  edu: {0: ungeschult, 4: angelernt, 6: geschult, 8: belesen, 10: gebildet, 12: gelehrt}
  soc: {0: ausgegrenzt, 4: einfach, 6: gewöhnlich, 8: geachtet, 10: einflussreich, 13: erlaucht}
armour_names: {jack: Leder, mesh: Kette, cloth: Schwere Rüstung}

questions:
  cares:
    label: Dir wichtig
    ask: Wer ist dir wichtig?
    answers:
      - Dein Zwilling, der nie schreibt
      - Die Lehrerin, die an dich glaubte
      - Deine furchtlose Tochter, neun
      - Ein alter, müde gewordener Rivale
      - Der Freund, der für dich büßte
      - Deine Oma, die alles weiß
      - Ein Streuner, der dir zulief
      - Die Witwe deines Lehrmeisters
      - Dein ewig verschuldeter Bruder
      - Die Fremde, die dich rettete
      - Dein verschollener Lehrling
      - Die Liebe, die du verließt
      - Die Nachbarin, die dich großzog
      - Dein vergesslich gewordener Vater
      - Das Küken dieser Gruppe
      - Die Liebe deines Lebens
      - Dein Patenkind in der Ferne
      - Die Schwester, die daheim blieb
  honours:
    label: Dir heilig
    ask: Was ist dir heilig?
    answers:
      - Ein gegebenes Wort
      - Dein Glücksstern
      - Die Ahnen
      - Gerechter Lohn
      - Die Wahrheit
      - Die Heimat
      - Das Gastrecht
      - Die Freiheit
      - Ein Handschlag
      - Alte Freundschaft
      - Die Familie
      - Ehrliche Arbeit
      - Der Schutz der Schwachen
      - Alles, was lebt
      - Die alten Bräuche
      - Dein guter Name
      - Der Frieden
      - Der Mittagsschlaf

foes_want:
  - Endlich den versprochenen Lohn, egal von wem.
  - Nachgeben, ohne dass es jemand merkt.
  - Die Gruppe eine Stunde aufhalten, notfalls mit Geplauder.
  - Jemanden freibekommen, den die eigenen Leute festhalten.
patrons_want:
  - Eine versiegelte Kiste bis zum Morgen zustellen lassen, ungeöffnet.
  - Jemanden finden, der nicht gefunden werden will.
  - Etwas zurückbringen lassen, bevor es vermisst wird.
  - Geleit zu einem Treffen, das wohl eine Falle ist.

goals:
  - Bring die anderen dazu, deinem Plan zu folgen und ihn für ihren eigenen zu halten.
  - Leg einen Streit bei, ohne dass jemand zur Waffe greift.
  - Wen in der Gruppe kennst du am wenigsten? Vertrau dieser Person etwas Wichtiges an.
  - Überleg dir, wovor du Angst hast. Erzähl es jemandem, und stellt euch der Sache gemeinsam.
  - Bring alle in der Gruppe einmal zum Lachen. Den schwersten Fall hebst du dir bis zuletzt auf.
  - Nimm einen Fehler auf dich, den jemand anders aus der Gruppe gemacht hat.
  - Ertapp jemanden beim Lügen. Hör dir alles an, dann deck die Lüge auf.
  - Verleih etwas, das du selbst brauchst, und komm ohne aus.
  - Schreib deine beste Idee jemand anderem zu und überlass dieser Person das Lob.
  - Fass das Ding an, das sonst niemand anfassen will.
  - Überrede die Gruppe, an einen Ort zurückzukehren, den sie schon durchsucht hat.
  - Verdien dir einen Spitznamen, ohne ihn selbst vorzuschlagen.
  - Entlock einer Respektsperson die Worte „Keine Ahnung“.
  - Belausch ein Gespräch, das dich nichts angeht, und erzähl das Beste weiter.
  - Leih dir von allen in der Gruppe etwas und gib es unaufgefordert zurück.
  - Sorg für eine so gute Ablenkung, dass sogar deine eigenen Leute zuschauen.
  - Frag die stillste Person der Gruppe, wie es weitergehen soll, und tu genau das.
  - Lös ein Problem nur mit dem, was du in den Taschen hast.
  - Bring die ganze Gruppe dazu, still zu lauschen, während du bis zehn zählst.
  - Finde heraus, warum die anderen wirklich dabei sind. Die erste Antwort zählt nicht.
  - Bring jemand Unbeteiligten sicher nach Hause, bevor es schlimmer wird.
  - Sag laut voraus, was passieren wird. Trifft es ein, erinnere alle daran.
  - Lass dir vor versammelter Gruppe sagen, dass du recht hattest.
  - Nimm ein harmloses Andenken mit und verschenk es am Ende.
  - Setz dich für die Person ein, die alle anderen verdächtigen.
  - Tausch einmal mit jemandem aus der Gruppe die Aufgabe. Gebt euch gegenseitig Tipps.
  - Triff eine Abmachung mit der Gegenseite und halte dich daran.
  - Erfahre etwas Nützliches, indem du nur übers Wetter redest.
  - Hol die Gruppe mit einer Entschuldigung aus der Klemme.
  - Lass dir von drei verschiedenen Leuten sagen, dass du aufpassen sollst.
  - Kehr um und hol etwas oder jemanden, obwohl die anderen schon aufgegeben haben.
  - Red jemandem aus der Gruppe eine Dummheit aus und dafür eine andere ein.
  - Stell die anderen bei Fremden vor, und zwar mit viel zu prächtigen Titeln.
  - Lass dir das Allerwichtigste anvertrauen. Hüte es bis zum Schluss.
  - Nimm allen das Versprechen ab, dass ihr euch in einem Jahr am selben Ort wiederseht.
  - Schmuggle jemandem aus der Gruppe ein Geschenk ins Gepäck. Streite alles ab.
  - Lass über etwas Wichtiges abstimmen und gewinn.
  - Mach mit jemandem aus der Gruppe ein Zeichen aus und finde einen Anlass, es zu geben.
  - Verhilf jemandem aus der Gruppe zu einer Heldentat. Lass dir nichts anmerken.
  - Bring einen Beweis für das Seltsamste mit, das du heute siehst.
  - Frag drei Leute einzeln um Rat. Folge dem kühnsten Vorschlag.
  - Behalte etwas Nützliches in der Hinterhand, bis den anderen nichts mehr einfällt.
  - Versprich einer fremden Person, dass du wiederkommst. Komm wieder.
  - Bring die Gegenseite zum Lachen und bitte dann um einen Gefallen.
  - Bring ein Tier dazu, etwas Nützliches für dich zu tun.
  - Warte, bis jemand „Das klappt nie“ sagt. Dann sorg dafür, dass es klappt.
  - Warn die Gegenseite vor einer echten Gefahr und schau, was es dir einbringt.
  - Gib einen Fehler zu, bevor ihn jemand bemerkt.

bonds:
  - hat dir die Hälfte von allem beigebracht, was du kannst.
  - hat dich zu dieser Sache überredet.
  - bewahrt etwas für dich auf.
  - hat dich gepflegt, als du krank warst.
  - stand einmal auf der Gegenseite und ließ dich laufen.
  - hat noch nie ein Wettrennen gegen dich verloren.
  - hat in einer langen, kalten Nacht den letzten Bissen mit dir geteilt.
  - kennt deine peinlichste Geschichte und hält dicht.
  - ist zwei Tage mit dir herumgeirrt. Ihr streitet noch, wer schuld war.
  - schlägt dich in allem, nur nicht in dem, was dir wichtig ist.
  - ist im Haus nebenan aufgewachsen.
  - hat dich einmal heimgetragen und den ganzen Weg gemeckert.
  - hat mit dir ein Begrüßungsritual. Es wird jedes Jahr länger.
  - gibt dir immer die größere Hälfte.
  - bringt dich in den unpassendsten Momenten zum Lachen.
  - hat dich in der Fremde aufgenommen, als du niemanden kanntest.
  - hat den Kopf hingehalten, als du etwas kaputt gemacht hast.
  - beendet deine Sätze, fast immer falsch.
  - saß einmal eine ganze Nacht mit dir auf einem Dach fest.
  - hat dich aus dem Fluss gezogen. Du hast dich nie bedankt.
  - merkt immer, wenn du lügst.
  - hält dich für mutig. Das beruht auf einem Missverständnis.
  - hat dich beim Schlafwandeln gefunden und nach Hause gelotst.
  - hat dir das Schwimmen beigebracht, mit sehr wenig Geduld.
  - weiß immer, was du magst, auch wenn es sonst alle vergessen.
  - traut deinem Urteil deutlich mehr als du selbst.
  - gab dir den schlechtesten Rat deines Lebens und meinte es gut.
  - bat dich einmal um Hilfe, und du hattest keine Zeit.
  - kann dich nachmachen. Leider richtig gut.
  - hielt zu dir, als alle anderen auf dich schimpften.
  - hat eine Wette gegen dich gewonnen und darf sich noch etwas wünschen.
  - hat dir so schnell verziehen, dass du dem Frieden nicht traust.
  - hat dich für diese Sache empfohlen. Jetzt bloß nicht blamieren!
  - bekam das Lob für deine beste Idee und hat ein schlechtes Gewissen.
  - ist einmal mit dir gestrandet und erzählt es völlig falsch.
  - ließ einmal eine Tür für dich offen. Du hast nie gefragt, warum.
  - verlässt sich blind auf deinen Orientierungssinn. Du nicht.
  - hat etwas Mutiges getan, und nur du hast es gesehen.
  - hat dich vergeblich gewarnt und es dir nie unter die Nase gerieben.
  - hat dich aus einer Falle befreit und nur ein bisschen gelacht.
  - taucht in deinen Träumen auf und zeigt immer nach Norden.
  - suchte weiter nach dir, als alle anderen aufgaben.
  - spürt, wenn du Angst hast, und rückt dann näher.
  - sah dich einmal davonlaufen und hat es niemandem erzählt.
  - isst, was du kochst. Das tut sonst niemand.
  - zählt mit, wer wen wie oft gerettet hat. Du liegst zurück.
  - hielt dich einmal für ein Gespenst und pikst dich seither zur Sicherheit.
  - wartete am Treffpunkt auf dich, als es längst gefährlich war.
  - glaubt, du hättest eure Flucht geplant. Es war pures Glück.
  - schuldet dir einen riesigen Gefallen.
  - hat dir das Pfeifen beigebracht und bereut es.
  - streitet mit dir über alles und hält gegen alle anderen zu dir.
  - hat deiner Familie versprochen, auf dich aufzupassen.
  - rief einmal „Spring doch!“ und sprang dann hinterher.
