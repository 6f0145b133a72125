<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
  <name></name>
  <message id="results.back"><source></source>
    <translation>Torna alle partite</translation></message>
  <message id="results.best-rival"><source></source>
    <translation>Miglior rivale</translation></message>
  <message id="results.bots"><source></source>
    <translation>BOT</translation></message>
  <message id="results.bots.easy"><source></source>
    <translation>Bot facili</translation></message>
  <message id="results.bots.hard"><source></source>
    <translation>Bot difficili</translation></message>
  <message id="results.bots.normal"><source></source>
    <translation>Bot normali</translation></message>
  <message id="results.bots.random"><source></source>
    <translation>Bot casuali</translation></message>
  <message id="results.bots.very-hard"><source></source>
    <translation>Bot molto difficili</translation></message>
  <message id="results.copies" numerus="yes"><source></source>
    <translation><numerusform>Una copia di una partita non viene contata di nuovo.</numerusform><numerusform>{n} copie di partite non vengono contate di nuovo.</numerusform></translation></message>
  <message id="results.copy"><source></source>
    <translation>{file} è la copia di un’altra partita, quindi non viene contato di nuovo.</translation></message>
  <message id="results.end"><source></source>
    <translation>Fine</translation></message>
  <message id="results.export"><source></source>
    <translation>Esporta per un foglio di calcolo…</translation></message>
  <message id="results.exported"><source></source>
    <translation>I risultati sono salvati in {file}.</translation></message>
  <message id="results.file-name"><source></source>
    <translation>Risultati di Plancia</translation></message>
  <message id="results.filter"><source></source>
    <translation>File CSV (*.csv)</translation></message>
  <message id="results.final"><source></source>
    <translation>Risultato finale</translation></message>
  <message id="results.key.board"><source></source>
    <translation>T</translation></message>
  <message id="results.latest-scores" numerus="yes"><source></source>
    <translation><numerusform>{name}: l’unica partita finora</numerusform><numerusform>{name}: le ultime {n} partite</numerusform></translation></message>
  <message id="results.more-files" numerus="yes"><source></source>
    <translation><numerusform>un altro</numerusform><numerusform>altri {n}</numerusform></translation></message>
  <message id="results.named"><source></source>
    <translation>{name}: {what}</translation></message>
  <message id="results.none"><source></source>
    <translation>Finisci una partita e il risultato comparirà qui.</translation></message>
  <message id="results.opening-lost"><source></source>
    <translation>L’inizio di questa partita è andato perso quando il file si è danneggiato. Prepara la rivincita come una nuova partita.</translation></message>
  <message id="results.over-rounds"><source></source>
    <translation>Il punteggio, round per round</translation></message>
  <message id="results.partial-note"><source></source>
    <translation>Ogni valore è il punteggio se la partita fosse finita con quel round. Una linea tratteggiata conta solo ciò che l’app sapeva.</translation></message>
  <message id="results.partial-score"><source></source>
    <translation>{score} noti</translation></message>
  <message id="results.place.2"><source></source>
    <translation>2º</translation></message>
  <message id="results.place.3"><source></source>
    <translation>3º</translation></message>
  <message id="results.place.4"><source></source>
    <translation>4º</translation></message>
  <message id="results.place.5"><source></source>
    <translation>5º</translation></message>
  <message id="results.place.6"><source></source>
    <translation>6º</translation></message>
  <message id="results.player"><source></source>
    <translation>{name}: {plays}, {wins}, punteggio migliore {best}</translation></message>
  <message id="results.players"><source></source>
    <translation>Giocatori</translation></message>
  <message id="results.plays" numerus="yes"><source></source>
    <translation><numerusform>{n} partita</numerusform><numerusform>{n} partite</numerusform></translation></message>
  <message id="results.reading"><source></source>
    <translation>Lettura delle partite: {done} di {files}…</translation></message>
  <message id="results.record"><source></source>
    <translation>Albo d’oro</translation></message>
  <message id="results.rematch"><source></source>
    <translation>Rivincita</translation></message>
  <message id="results.rounds-note"><source></source>
    <translation>Ogni valore è il punteggio se la partita fosse finita con quel round.</translation></message>
  <message id="results.same.cards"><source></source>
    <translation>Stesse carte</translation></message>
  <message id="results.same.cards.about"><source></source>
    <translation>Inizia una nuova partita con gli stessi giocatori e le stesse opzioni, in cui l’app distribuisce le carte come in questa.</translation></message>
  <message id="results.same.dice"><source></source>
    <translation>Stessi dadi</translation></message>
  <message id="results.same.dice.about"><source></source>
    <translation>Inizia una nuova partita con gli stessi giocatori e le stesse opzioni, in cui l’app ripete i tiri e le pescate di questa.</translation></message>
  <message id="results.same.table"><source></source>
    <translation>Stesso tavolo</translation></message>
  <message id="results.same.table.about"><source></source>
    <translation>Inizia una nuova partita con gli stessi giocatori e le stesse opzioni.</translation></message>
  <message id="results.several-skipped"><source></source>
    <translation>Questi file non si possono leggere e sono stati saltati: {files}.</translation></message>
  <message id="results.show-board"><source></source>
    <translation>Guarda il tabellone finale</translation></message>
  <message id="results.show-result"><source></source>
    <translation>Torna al risultato</translation></message>
  <message id="results.skipped"><source></source>
    <translation>Partita saltata: {cause}</translation></message>
  <message id="results.start"><source></source>
    <translation>Inizio</translation></message>
  <message id="results.uncounted-note"><source></source>
    <translation>Ogni valore è il punteggio se la partita fosse finita con quel round. Chi ha contato da sé ha solo quello finale.</translation></message>
  <message id="results.unit.best"><source></source>
    <translation>record</translation></message>
  <message id="results.unit.plays" numerus="yes"><source></source>
    <translation><numerusform>partita</numerusform><numerusform>partite</numerusform></translation></message>
  <message id="results.unit.wins" numerus="yes"><source></source>
    <translation><numerusform>vittoria</numerusform><numerusform>vittorie</numerusform></translation></message>
  <message id="results.winning-score"><source></source>
    <translation>{score}, vittoria</translation></message>
  <message id="results.wins" numerus="yes"><source></source>
    <translation><numerusform>{n} vittoria</numerusform><numerusform>{n} vittorie</numerusform></translation></message>
  <message id="results.you"><source></source>
    <translation>Tu</translation></message>
</context>
</TS>
