<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
  <name></name>
  <message id="report.all-unchanged"><source></source>
    <translation>{names}: nessun valore è cambiato.</translation></message>
  <message id="report.brief.board"><source></source>
    <translation>{name}: la plancia a questo punto</translation></message>
  <message id="report.brief.kicker"><source></source>
    <translation>Plancia · Riepilogo</translation></message>
  <message id="report.brief.map"><source></source>
    <translation>La mappa a questo punto</translation></message>
  <message id="report.brief.map-legend"><source></source>
    <translation>Bordo spesso: cambiato in questi turni.</translation></message>
  <message id="report.brief.more" numerus="yes"><source></source>
    <translation><numerusform>+{n} altra</numerusform><numerusform>+{n} altre</numerusform></translation></message>
  <message id="report.brief.standings"><source></source>
    <translation>Il punteggio se la partita finisse qui</translation></message>
  <message id="report.brief.title"><source></source>
    <translation>In breve</translation></message>
  <message id="report.brief.total"><source></source>
    <translation>Totale</translation></message>
  <message id="report.close"><source></source>
    <translation>Chiudi</translation></message>
  <message id="report.continued"><source></source>
    <translation>{turn} (continua)</translation></message>
  <message id="report.continues"><source></source>
    <translation>Il turno continua alla pagina seguente</translation></message>
  <message id="report.copied"><source></source>
    <translation>Il testo è negli appunti.</translation></message>
  <message id="report.copy"><source></source>
    <translation>Copia come testo</translation></message>
  <message id="report.error.no-pages" numerus="yes"><source></source>
    <translation>
      <numerusform>Non è stato stampato nulla: il riepilogo ha una sola pagina, che non è tra quelle scelte.</numerusform>
      <numerusform>Non è stato stampato nulla: il riepilogo ha {n} pagine e nessuna è tra quelle scelte.</numerusform>
    </translation></message>
  <message id="report.error.no-printer"><source></source>
    <translation>Su questo computer non è installata nessuna stampante. Aggiungine una nelle impostazioni di Windows, oppure salva un PDF.</translation></message>
  <message id="report.error.printer"><source></source>
    <translation>La stampante non ha accettato il documento. Controlla che sia accesa e collegata, oppure salva un PDF.</translation></message>
  <message id="report.figures"><source></source>
    <translation>Prima → dopo</translation></message>
  <message id="report.kicker"><source></source>
    <translation>Plancia · Riepilogo del turno</translation></message>
  <message id="report.layout"><source></source>
    <translation>Dettaglio</translation></message>
  <message id="report.layout.brief"><source></source>
    <translation>Breve</translation></message>
  <message id="report.layout.full"><source></source>
    <translation>Completo</translation></message>
  <message id="report.legend"><source></source>
    <translation>Bordo spesso: cambiato in questo turno.</translation></message>
  <message id="report.no-steps"><source></source>
    <translation>In questo turno non è ancora successo nulla.</translation></message>
  <message id="report.notes"><source></source>
    <translation>I tuoi appunti</translation></message>
  <message id="report.notes.hint"><source></source>
    <translation>Ciò che vuoi ritrovare la prossima volta</translation></message>
  <message id="report.pack.continues"><source></source>
    <translation>Continua alla pagina seguente</translation></message>
  <message id="report.pack.kicker"><source></source>
    <translation>Plancia · Stato della partita</translation></message>
  <message id="report.pack.on-screen"><source></source>
    <translation>Le plance dei bot sono solo sullo schermo, quindi non vanno ricomposte: le conserva Plancia.</translation></message>
  <message id="report.pack.title"><source></source>
    <translation>Per riprendere la partita</translation></message>
  <message id="report.page"><source></source>
    <translation>Pagina {page} di {pages}</translation></message>
  <message id="report.paper"><source></source>
    <translation>Formato</translation></message>
  <message id="report.paper.a4"><source></source>
    <translation>A4</translation></message>
  <message id="report.paper.letter"><source></source>
    <translation>Letter</translation></message>
  <message id="report.preview"><source></source>
    <translation>Anteprima delle pagine</translation></message>
  <message id="report.print"><source></source>
    <translation>Stampa…</translation></message>
  <message id="report.printed"><source></source>
    <translation>Inviato alla stampante.</translation></message>
  <message id="report.rest-unchanged"><source></source>
    <translation>Gli altri valori restano invariati.</translation></message>
  <message id="report.river.claim"><source></source>
    <translation>{name}, sui {vp} PV</translation></message>
  <message id="report.river.ended-by"><source></source>
    <translation>Chi ha innescato la fine</translation></message>
  <message id="report.river.era"><source></source>
    <translation>Era {era}</translation></message>
  <message id="report.river.figures"><source></source>
    <translation>Valori</translation></message>
  <message id="report.river.keep"><source></source>
    <translation>Plancia non conosce Merci, Koku, Favore e carte in mano delle persone, né l’ordine di carte e tessere. Metti i pezzi di ognuno in un sacchetto a parte, e lascia nel loro ordine la fila, le pile e il mazzo degli Avventori.</translation></message>
  <message id="report.river.markers" numerus="yes"><source></source>
    <translation><numerusform>Gettone: {names}</numerusform><numerusform>Gettoni: {names}</numerusform></translation></message>
  <message id="report.river.order"><source></source>
    <translation>Ordine di gioco</translation></message>
  <message id="report.river.people"><source></source>
    <translation>Valori delle persone</translation></message>
  <message id="report.river.row"><source></source>
    <translation>Fila degli Edifici, dall’ultima tessera</translation></message>
  <message id="report.river.royal"><source></source>
    <translation>{space} (Reale)</translation></message>
  <message id="report.river.seat"><source></source>
    <translation>{name} ({clan})</translation></message>
  <message id="report.river.ships"><source></source>
    <translation>Barche, per spazio dalla sorgente</translation></message>
  <message id="report.river.spots"><source></source>
    <translation>Gettoni per gli Avventori</translation></message>
  <message id="report.river.to-play"><source></source>
    <translation>A chi tocca</translation></message>
  <message id="report.river.unclaimed"><source></source>
    <translation>Non rivendicata</translation></message>
  <message id="report.round"><source></source>
    <translation>Round {round}</translation></message>
  <message id="report.round.next"><source></source>
    <translation>Round successivo</translation></message>
  <message id="report.round.previous"><source></source>
    <translation>Round precedente</translation></message>
  <message id="report.round.setup"><source></source>
    <translation>Preparazione</translation></message>
  <message id="report.rule"><source></source>
    <translation>§ {rule}</translation></message>
  <message id="report.save"><source></source>
    <translation>Salva come PDF…</translation></message>
  <message id="report.save.filter"><source></source>
    <translation>Documenti PDF (*.pdf)</translation></message>
  <message id="report.save.title"><source></source>
    <translation>Salva il riepilogo come PDF</translation></message>
  <message id="report.saved"><source></source>
    <translation>Salvato come {file}.</translation></message>
  <message id="report.scope"><source></source>
    <translation>Quali turni</translation></message>
  <message id="report.scope.all"><source></source>
    <translation>Partita intera</translation></message>
  <message id="report.scope.last"><source></source>
    <translation>Ultimo turno</translation></message>
  <message id="report.scope.pack"><source></source>
    <translation>Metti via</translation></message>
  <message id="report.scope.round"><source></source>
    <translation>Un round</translation></message>
  <message id="report.steps"><source></source>
    <translation>Sul tavolo</translation></message>
  <message id="report.then"><source></source>
    <translation>A seguire: {what}</translation></message>
  <message id="report.then-seat"><source></source>
    <translation>Prossimo turno: {name}</translation></message>
  <message id="report.then-you"><source></source>
    <translation>Poi tocca a te</translation></message>
  <message id="report.title"><source></source>
    <translation>Riepilogo del turno</translation></message>
  <message id="report.title.all"><source></source>
    <translation>Riepilogo della partita</translation></message>
  <message id="report.title.round"><source></source>
    <translation>Riepilogo del round</translation></message>
  <message id="report.unchanged"><source></source>
    <translation>Invariati: {figures}</translation></message>
  <message id="report.unchanged-figure"><source></source>
    <translation>{figure} ({value})</translation></message>
  <message id="report.under-way"><source></source>
    <translation>Questo turno non è ancora finito</translation></message>
  <message id="report.working.copy"><source></source>
    <translation>Copia del testo in corso…</translation></message>
  <message id="report.working.preview"><source></source>
    <translation>Preparazione delle pagine…</translation></message>
  <message id="report.working.print"><source></source>
    <translation>Stampa in corso…</translation></message>
  <message id="report.working.save"><source></source>
    <translation>Salvataggio del PDF…</translation></message>
</context>
</TS>
