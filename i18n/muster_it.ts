<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
  <name></name>
  <message id="muster.about"><source></source>
    <translation>Disponi i Regni in senso orario. Clicca un Regno, o i suoi pezzi, per cambiarli.</translation></message>
  <message id="muster.add"><source></source>
    <translation>Aggiungi un Regno</translation></message>
  <message id="muster.age"><source></source>
    <translation>Era {age}</translation></message>
  <message id="muster.ages"><source></source>
    <translation>Ere</translation></message>
  <message id="muster.ages.first"><source></source>
    <translation>Prima Era</translation></message>
  <message id="muster.ages.first.about"><source></source>
    <translation>I valori iniziali noti sono quelli del 1444, nell’Era I.</translation></message>
  <message id="muster.ages.last.about"><source></source>
    <translation>Dopo viene il Conteggio Finale.</translation></message>
  <message id="muster.ages.span"><source></source>
    <translation>Dall’Era {first} all’Era {last}</translation></message>
  <message id="muster.at-level"><source></source>
    <translation>{what}: {level}</translation></message>
  <message id="muster.authority.about"><source></source>
    <translation>Nel 1444 è 3.</translation></message>
  <message id="muster.cards.count" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} carta rimossa, {left} nel mazzo</numerusform>
      <numerusform>{n} carte rimosse, {left} nel mazzo</numerusform>
    </translation></message>
  <message id="muster.cards.none"><source></source>
    <translation>Nessuna segnata: l’app le chiederà all’inizio di quest’Era.</translation></message>
  <message id="muster.chance"><source></source>
    <translation>Dadi e Carte Bot</translation></message>
  <message id="muster.change-realm"><source></source>
    <translation>{name}: cambia Regno o colore</translation></message>
  <message id="muster.chart.advice"><source></source>
    <translation>Clicca i pezzi di quel Bot, poi modifica la sua Tabella Bersaglio o scegli quella stampata.</translation></message>
  <message id="muster.chart.app"><source></source>
    <translation>La tabella dell’app</translation></message>
  <message id="muster.chart.edit"><source></source>
    <translation>Modifica la tabella…</translation></message>
  <message id="muster.chart.missing"><source></source>
    <translation>L’app non ne ha una per questo Regno. Puoi inserirla o importarla.</translation></message>
  <message id="muster.chart.printed"><source></source>
    <translation>La mia tabella stampata</translation></message>
  <message id="muster.chart.printed.about"><source></source>
    <translation>Tiri tu sulla tabella della scatola e dici all’app il risultato.</translation></message>
  <message id="muster.chart.unverified"><source></source>
    <translation>Non verificata: confrontala con quella stampata, e correggi ciò che non torna.</translation></message>
  <message id="muster.chart.verified"><source></source>
    <translation>L’app tira sulla tabella e illumina il percorso.</translation></message>
  <message id="muster.colour.blue"><source></source>
    <translation>Blu</translation></message>
  <message id="muster.colour.green"><source></source>
    <translation>Verde</translation></message>
  <message id="muster.colour.purple"><source></source>
    <translation>Viola</translation></message>
  <message id="muster.colour.red"><source></source>
    <translation>Rosso</translation></message>
  <message id="muster.colour.white"><source></source>
    <translation>Bianco</translation></message>
  <message id="muster.colour.yellow"><source></source>
    <translation>Giallo</translation></message>
  <message id="muster.controller.about"><source></source>
    <translation>Può esserlo solo un Regno Cattolico.</translation></message>
  <message id="muster.controller.nobody"><source></source>
    <translation>Nessuno</translation></message>
  <message id="muster.details"><source></source>
    <translation>{name}: situazione iniziale</translation></message>
  <message id="muster.earlier"><source></source>
    <translation>{name}: anticipa nell’ordine di Turno</translation></message>
  <message id="muster.emperor.about"><source></source>
    <translation>Un Imperatore Bot ha più Manodopera e più PB.</translation></message>
  <message id="muster.emperor.npr"><source></source>
    <translation>Un RNG</translation></message>
  <message id="muster.empire"><source></source>
    <translation>Impero e Curia</translation></message>
  <message id="muster.empire.held"><source></source>
    <translation>{emperor} · Autorità {authority}</translation></message>
  <message id="muster.error.claims"><source></source>
    <translation>{name}: le Rivendicazioni sono {most}, comprese le Coloniali.</translation></message>
  <message id="muster.error.cubes"><source></source>
    <translation>{name}: PB, Influenza, Cardinali e Coloni si dividono {most} cubi.</translation></message>
  <message id="muster.error.towns"><source></source>
    <translation>{name}: troppo poche Città per tanta Agitazione o tante colonie.</translation></message>
  <message id="muster.figure.colonial_claims"><source></source>
    <translation>Rivend. Coloniali</translation></message>
  <message id="muster.figure.manpower_tokens"><source></source>
    <translation>+1 Manodopera</translation></message>
  <message id="muster.figures.node"><source></source>
    <translation>Nodo Commerciale</translation></message>
  <message id="muster.figures.reset"><source></source>
    <translation>Ripristina</translation></message>
  <message id="muster.kind.bot"><source></source>
    <translation>Bot</translation></message>
  <message id="muster.kind.person"><source></source>
    <translation>Persona</translation></message>
  <message id="muster.later"><source></source>
    <translation>{name}: posticipa nell’ordine di Turno</translation></message>
  <message id="muster.options"><source></source>
    <translation>Tavolo e ipotesi</translation></message>
  <message id="muster.options.assumed"><source></source>
    <translation>Ciò che nessuna fonte chiarisce</translation></message>
  <message id="muster.options.changed" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} impostazione cambiata</numerusform>
      <numerusform>{n} impostazioni cambiate</numerusform>
    </translation></message>
  <message id="muster.options.table"><source></source>
    <translation>Sul tavolo</translation></message>
  <message id="muster.options.usual"><source></source>
    <translation>Le impostazioni consuete</translation></message>
  <message id="muster.origin.checked"><source></source>
    <translation>Valori, carte, tabella</translation></message>
  <message id="muster.origin.checked.about"><source></source>
    <translation>Come nel 1444; due fonti concordano su Città ed Esercito. L’app non conosce Influenza, Alleati e Cardinali: copiali dalla Carta Setup.</translation></message>
  <message id="muster.origin.edited"><source></source>
    <translation>Valori modificati</translation></message>
  <message id="muster.origin.edited.about"><source></source>
    <translation>Questi valori li hai scelti tu. La Manodopera si ricava dalle Città.</translation></message>
  <message id="muster.origin.missing"><source></source>
    <translation>Valori mancanti</translation></message>
  <message id="muster.origin.missing.about"><source></source>
    <translation>Questo Regno non ha ancora Città. Copia i valori dalla Carta Setup o dallo Scenario; i Vassalli contano come Città.</translation></message>
  <message id="muster.origin.unchecked"><source></source>
    <translation>Valori da verificare</translation></message>
  <message id="muster.origin.unchecked.about"><source></source>
    <translation>Come nel 1444, ma non verificati: confrontali con la Carta Setup, e copiane Influenza, Alleati e Cardinali.</translation></message>
  <message id="muster.person.about"><source></source>
    <translation>Del Regno di una persona ai Bot serve sapere solo questo.</translation></message>
  <message id="muster.place.1"><source></source>
    <translation>1º</translation></message>
  <message id="muster.place.2"><source></source>
    <translation>2º</translation></message>
  <message id="muster.place.3"><source></source>
    <translation>3º</translation></message>
  <message id="muster.place.4"><source></source>
    <translation>4º</translation></message>
  <message id="muster.place.5"><source></source>
    <translation>5º</translation></message>
  <message id="muster.place.6"><source></source>
    <translation>6º</translation></message>
  <message id="muster.preset.later"><source></source>
    <translation>Le fonti più recenti</translation></message>
  <message id="muster.preset.own"><source></source>
    <translation>Scelte personali</translation></message>
  <message id="muster.preset.summary"><source></source>
    <translation>Il riassunto italiano</translation></message>
  <message id="muster.ready"><source></source>
    <translation>Primo Giocatore: {name}</translation></message>
  <message id="muster.realm.colour"><source></source>
    <translation>Colore dei pezzi</translation></message>
  <message id="muster.realm.other"><source></source>
    <translation>Oppure scrivi il nome di un altro Regno</translation></message>
  <message id="muster.realm.title"><source></source>
    <translation>Quale Regno?</translation></message>
  <message id="muster.religion"><source></source>
    <translation>Religione: {religion}</translation></message>
  <message id="muster.remove"><source></source>
    <translation>{name}: togli dal tavolo</translation></message>
  <message id="muster.rulings"><source></source>
    <translation>Regole e difficoltà</translation></message>
  <message id="muster.rulings.about"><source></source>
    <translation>Prendi una colonna intera, o scegli riga per riga.</translation></message>
  <message id="muster.rulings.others"><source></source>
    <translation>Uguale in entrambe, ma si può leggere in altro modo</translation></message>
  <message id="muster.start"><source></source>
    <translation>Inizia</translation></message>
  <message id="muster.tab.cards"><source></source>
    <translation>Carte rimosse</translation></message>
  <message id="muster.tab.chart"><source></source>
    <translation>Tabella Bersaglio</translation></message>
  <message id="muster.tab.figures"><source></source>
    <translation>Valori iniziali</translation></message>
  <message id="muster.tab.levels"><source></source>
    <translation>Tabella delle difficoltà</translation></message>
  <message id="muster.tab.sources"><source></source>
    <translation>Dove le fonti divergono</translation></message>
  <message id="muster.uncontested"><source></source>
    <translation>Controllo incontestato</translation></message>
  <message id="muster.uncontested.about"><source></source>
    <translation>Dà Prestigio a un Bot nella Fase 4.</translation></message>
</context>
</TS>
