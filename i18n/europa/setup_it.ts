<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
  <name></name>
  <message id="europa-setup.about"><source></source>
    <translation>Disponi i Regni in senso orario. Clicca un Regno, o i suoi pezzi, per cambiarli.</translation></message>
  <message id="europa-setup.add"><source></source>
    <translation>Aggiungi un Regno</translation></message>
  <message id="europa-setup.age"><source></source>
    <translation>Era {age}</translation></message>
  <message id="europa-setup.ages"><source></source>
    <translation>Ere</translation></message>
  <message id="europa-setup.ages.first"><source></source>
    <translation>Prima Era</translation></message>
  <message id="europa-setup.ages.first.about"><source></source>
    <translation>I valori iniziali noti sono quelli del 1444, nell’Era I.</translation></message>
  <message id="europa-setup.ages.last.about"><source></source>
    <translation>Dopo viene il Conteggio Finale.</translation></message>
  <message id="europa-setup.ages.span"><source></source>
    <translation>Dall’Era {first} all’Era {last}</translation></message>
  <message id="europa-setup.at-level"><source></source>
    <translation>{what}: {level}</translation></message>
  <message id="europa-setup.authority.about"><source></source>
    <translation>Nel 1444 è 3.</translation></message>
  <message id="europa-setup.cards.count" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} carta rimossa, {left} nel mazzo</numerusform>
      <numerusform>{n} carte rimosse, {left} nel mazzo</numerusform>
    </translation></message>
  <message id="europa-setup.cards.none"><source></source>
    <translation>Nessuna segnata: l’app le chiederà all’inizio di quest’Era.</translation></message>
  <message id="europa-setup.chance"><source></source>
    <translation>Dadi e Carte Bot</translation></message>
  <message id="europa-setup.change-realm"><source></source>
    <translation>{name}: cambia Regno o colore</translation></message>
  <message id="europa-setup.chart.advice"><source></source>
    <translation>Clicca i pezzi di quel Bot, poi modifica la sua Tabella Bersaglio o scegli quella stampata.</translation></message>
  <message id="europa-setup.chart.app"><source></source>
    <translation>La tabella dell’app</translation></message>
  <message id="europa-setup.chart.edit"><source></source>
    <translation>Modifica la tabella…</translation></message>
  <message id="europa-setup.chart.missing"><source></source>
    <translation>L’app non ne ha una per questo Regno. Puoi inserirla o importarla.</translation></message>
  <message id="europa-setup.chart.printed"><source></source>
    <translation>La mia tabella stampata</translation></message>
  <message id="europa-setup.chart.printed.about"><source></source>
    <translation>Tiri tu sulla tabella della scatola e dici all’app il risultato.</translation></message>
  <message id="europa-setup.chart.unverified"><source></source>
    <translation>Non verificata: confrontala con quella stampata, e correggi ciò che non torna.</translation></message>
  <message id="europa-setup.chart.verified"><source></source>
    <translation>L’app tira sulla tabella e illumina il percorso.</translation></message>
  <message id="europa-setup.colour.blue"><source></source>
    <translation>Blu</translation></message>
  <message id="europa-setup.colour.green"><source></source>
    <translation>Verde</translation></message>
  <message id="europa-setup.colour.purple"><source></source>
    <translation>Viola</translation></message>
  <message id="europa-setup.colour.red"><source></source>
    <translation>Rosso</translation></message>
  <message id="europa-setup.colour.white"><source></source>
    <translation>Bianco</translation></message>
  <message id="europa-setup.colour.yellow"><source></source>
    <translation>Giallo</translation></message>
  <message id="europa-setup.controller.about"><source></source>
    <translation>Può esserlo solo un Regno Cattolico.</translation></message>
  <message id="europa-setup.controller.nobody"><source></source>
    <translation>Nessuno</translation></message>
  <message id="europa-setup.details"><source></source>
    <translation>{name}: situazione iniziale</translation></message>
  <message id="europa-setup.earlier"><source></source>
    <translation>{name}: anticipa nell’ordine di Turno</translation></message>
  <message id="europa-setup.emperor.about"><source></source>
    <translation>Un Imperatore Bot ha più Manodopera e più PB.</translation></message>
  <message id="europa-setup.emperor.npr"><source></source>
    <translation>Un RNG</translation></message>
  <message id="europa-setup.empire"><source></source>
    <translation>Impero e Curia</translation></message>
  <message id="europa-setup.empire.held"><source></source>
    <translation>{emperor} · Autorità {authority}</translation></message>
  <message id="europa-setup.error.claims"><source></source>
    <translation>{name}: le Rivendicazioni sono {most}, comprese le Coloniali.</translation></message>
  <message id="europa-setup.error.cubes"><source></source>
    <translation>{name}: PB, Influenza, Cardinali e Coloni si dividono {most} cubi.</translation></message>
  <message id="europa-setup.error.towns"><source></source>
    <translation>{name}: troppo poche Città per tanta Agitazione o tante colonie.</translation></message>
  <message id="europa-setup.figure.colonial_claims"><source></source>
    <translation>Rivend. Coloniali</translation></message>
  <message id="europa-setup.figure.manpower_tokens"><source></source>
    <translation>+1 Manodopera</translation></message>
  <message id="europa-setup.figures.node"><source></source>
    <translation>Nodo Commerciale</translation></message>
  <message id="europa-setup.figures.reset"><source></source>
    <translation>Ripristina</translation></message>
  <message id="europa-setup.kind.bot"><source></source>
    <translation>Bot</translation></message>
  <message id="europa-setup.kind.person"><source></source>
    <translation>Persona</translation></message>
  <message id="europa-setup.later"><source></source>
    <translation>{name}: posticipa nell’ordine di Turno</translation></message>
  <message id="europa-setup.options"><source></source>
    <translation>Tavolo e ipotesi</translation></message>
  <message id="europa-setup.options.assumed"><source></source>
    <translation>Ciò che nessuna fonte chiarisce</translation></message>
  <message id="europa-setup.options.changed" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} impostazione cambiata</numerusform>
      <numerusform>{n} impostazioni cambiate</numerusform>
    </translation></message>
  <message id="europa-setup.options.table"><source></source>
    <translation>Sul tavolo</translation></message>
  <message id="europa-setup.options.usual"><source></source>
    <translation>Le impostazioni consuete</translation></message>
  <message id="europa-setup.origin.checked"><source></source>
    <translation>Valori, carte, tabella</translation></message>
  <message id="europa-setup.origin.checked.about"><source></source>
    <translation>Come nel 1444; due fonti concordano su Città ed Esercito. L’app non conosce Influenza, Alleati e Cardinali: copiali dalla Carta Setup.</translation></message>
  <message id="europa-setup.origin.edited"><source></source>
    <translation>Valori modificati</translation></message>
  <message id="europa-setup.origin.edited.about"><source></source>
    <translation>Questi valori li hai scelti tu. La Manodopera si ricava dalle Città.</translation></message>
  <message id="europa-setup.origin.map"><source></source>
    <translation>Carte e tabella</translation></message>
  <message id="europa-setup.origin.missing"><source></source>
    <translation>Valori mancanti</translation></message>
  <message id="europa-setup.origin.missing.about"><source></source>
    <translation>Questo Regno non ha ancora Città. Copia i valori dalla Carta Setup o dallo Scenario; i Vassalli contano come Città.</translation></message>
  <message id="europa-setup.origin.unchecked"><source></source>
    <translation>Valori da verificare</translation></message>
  <message id="europa-setup.origin.unchecked.about"><source></source>
    <translation>Come nel 1444, ma non verificati: confrontali con la Carta Setup, e copiane Influenza, Alleati e Cardinali.</translation></message>
  <message id="europa-setup.person.about"><source></source>
    <translation>Del Regno di una persona ai Bot serve sapere solo questo.</translation></message>
  <message id="europa-setup.place.1"><source></source>
    <translation>1º</translation></message>
  <message id="europa-setup.place.2"><source></source>
    <translation>2º</translation></message>
  <message id="europa-setup.place.3"><source></source>
    <translation>3º</translation></message>
  <message id="europa-setup.place.4"><source></source>
    <translation>4º</translation></message>
  <message id="europa-setup.place.5"><source></source>
    <translation>5º</translation></message>
  <message id="europa-setup.place.6"><source></source>
    <translation>6º</translation></message>
  <message id="europa-setup.preset.later"><source></source>
    <translation>Le fonti più recenti</translation></message>
  <message id="europa-setup.preset.own"><source></source>
    <translation>Scelte personali</translation></message>
  <message id="europa-setup.preset.summary"><source></source>
    <translation>Il riassunto italiano</translation></message>
  <message id="europa-setup.ready"><source></source>
    <translation>Primo Giocatore: {name}</translation></message>
  <message id="europa-setup.realm.colour"><source></source>
    <translation>Colore dei pezzi</translation></message>
  <message id="europa-setup.realm.other"><source></source>
    <translation>Oppure scrivi il nome di un altro Regno</translation></message>
  <message id="europa-setup.realm.title"><source></source>
    <translation>Quale Regno?</translation></message>
  <message id="europa-setup.religion"><source></source>
    <translation>Religione: {religion}</translation></message>
  <message id="europa-setup.remove"><source></source>
    <translation>{name}: togli dal tavolo</translation></message>
  <message id="europa-setup.rulings"><source></source>
    <translation>Regole e difficoltà</translation></message>
  <message id="europa-setup.rulings.about"><source></source>
    <translation>Prendi una colonna intera, o scegli riga per riga.</translation></message>
  <message id="europa-setup.rulings.others"><source></source>
    <translation>Uguale in entrambe, ma si può leggere in altro modo</translation></message>
  <message id="europa-setup.start"><source></source>
    <translation>Inizia</translation></message>
  <message id="europa-setup.tab.cards"><source></source>
    <translation>Carte rimosse</translation></message>
  <message id="europa-setup.tab.chart"><source></source>
    <translation>Tabella Bersaglio</translation></message>
  <message id="europa-setup.tab.figures"><source></source>
    <translation>Valori iniziali</translation></message>
  <message id="europa-setup.tab.levels"><source></source>
    <translation>Tabella delle difficoltà</translation></message>
  <message id="europa-setup.tab.sources"><source></source>
    <translation>Dove le fonti divergono</translation></message>
  <message id="europa-setup.uncontested"><source></source>
    <translation>Controllo incontestato</translation></message>
  <message id="europa-setup.uncontested.about"><source></source>
    <translation>Dà Prestigio a un Bot nella Fase 4.</translation></message>
</context>
</TS>
