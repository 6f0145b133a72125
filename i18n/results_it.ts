<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
  <name></name>
  <message id="results.copy"><source></source>
    <translation>{file} è la copia di un’altra partita, quindi non viene contato di nuovo.</translation></message>
  <message id="results.opening-lost"><source></source>
    <translation>L’inizio di questa partita è andato perso quando il file si è danneggiato. Prepara la rivincita come una nuova partita.</translation></message>
  <message id="results.skipped"><source></source>
    <translation>Partita saltata: {cause}</translation></message>
</context>
</TS>
