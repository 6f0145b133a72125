<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
  <name></name>
  <message id="motive.answer.corruption"><source></source>
    <translation>Accettando guadagna un punto corruzione.</translation></message>
  <message id="motive.answer.keeps"><source></source>
    <translation>Preferisce tenersi la carta {card}.</translation></message>
  <message id="motive.board"><source></source>
    <translation>Un posto nel consiglio di amministrazione frutta influenza e un bonus.</translation></message>
  <message id="motive.chair"><source></source>
    <translation>Così alla riunione otterrebbe la poltrona di AD.</translation></message>
  <message id="motive.counsel.more" numerus="yes"><source></source>
    <translation>
      <numerusform>Ora ha {n} consigliere esterno.</numerusform>
      <numerusform>Ora ha {n} consiglieri esterni.</numerusform>
    </translation></message>
  <message id="motive.counsel.point"><source></source>
    <translation>I suoi consiglieri esterni ora valgono un punto vittoria.</translation></message>
  <message id="motive.counsel.spread" numerus="yes"><source></source>
    <translation>
      <numerusform>Ora ha un consigliere esterno in {n} divisione.</numerusform>
      <numerusform>Ora ha consiglieri esterni in {n} divisioni.</numerusform>
    </translation></message>
  <message id="motive.departments" numerus="yes"><source></source>
    <translation>
      <numerusform>Ora ha {n} ufficio che frutta un bonus.</numerusform>
      <numerusform>Ora ha {n} uffici che fruttano un bonus e si possono accorpare.</numerusform>
    </translation></message>
  <message id="motive.divisions"><source></source>
    <translation>Così alla riunione otterrebbe la guida di {divisions}.</translation></message>
  <message id="motive.foothold"><source></source>
    <translation>Si rafforza nella divisione {division}.</translation></message>
  <message id="motive.green"><source></source>
    <translation>Così il suo segnalino {track} entra nella zona verde.</translation></message>
  <message id="motive.keeps-managers"><source></source>
    <translation>Preferisce tenere i suoi manager nella riserva.</translation></message>
  <message id="motive.members" numerus="yes"><source></source>
    <translation>
      <numerusform>Ora ha {n} manager in consiglio che frutta influenza.</numerusform>
      <numerusform>Ora ha {n} manager in consiglio che fruttano influenza.</numerusform>
    </translation></message>
  <message id="motive.offer.again"><source></source>
    <translation>Non rinuncia alla carta {card}.</translation></message>
  <message id="motive.offer.face-down"><source></source>
    <translation>La carta {card} è coperta, ma ogni offerta vale un punto corruzione.</translation></message>
  <message id="motive.offer.first"><source></source>
    <translation>Vuole la carta {card}, e guadagna comunque un punto corruzione.</translation></message>
  <message id="motive.offer.none"><source></source>
    <translation>Non vede vantaggi in una seconda offerta.</translation></message>
  <message id="motive.offer.other"><source></source>
    <translation>Ora gli interessa la carta {card}.</translation></message>
  <message id="motive.pass"><source></source>
    <translation>Non ha azioni consentite.</translation></message>
  <message id="motive.penalty.closes"><source></source>
    <translation>Così un ufficio di {name} chiude.</translation></message>
  <message id="motive.penalty.division"><source></source>
    <translation>Alla riunione {name} non otterrebbe più la guida di {division}.</translation></message>
  <message id="motive.penalty.weakens"><source></source>
    <translation>Indebolisce {name} nella divisione {division}.</translation></message>
  <message id="motive.random"><source></source>
    <translation>Sceglie a caso.</translation></message>
  <message id="motive.regroups"><source></source>
    <translation>Si riorganizza in vista della nomina dei Capi Divisione.</translation></message>
  <message id="motive.staff" numerus="yes"><source></source>
    <translation>
      <numerusform>Così il suo organico sale a {n} dipendente.</numerusform>
      <numerusform>Così il suo organico sale a {n} dipendenti.</numerusform>
    </translation></message>
  <message id="motive.stays"><source></source>
    <translation>Preferisce lasciare i suoi manager dove sono.</translation></message>
  <message id="motive.track.further"><source></source>
    <translation>Così il suo segnalino {track} sale a {level}.</translation></message>
  <message id="motive.track.nearer" numerus="yes"><source></source>
    <translation>
      <numerusform>Così sul tracciato {track} gli manca solo {n} punto per la zona verde.</numerusform>
      <numerusform>Così sul tracciato {track} gli mancano {n} punti per la zona verde.</numerusform>
    </translation></message>
</context>
</TS>
