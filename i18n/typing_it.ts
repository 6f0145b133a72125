<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
  <name></name>
  <message id="typing.change-out-of-range"><source></source>
    <translation>Con {change} farebbe {result}, ma può andare da {low} a {high}.</translation></message>
  <message id="typing.less"><source></source>
    <translation>{what}: {step} in meno</translation></message>
  <message id="typing.missing"><source></source>
    <translation>Scrivi un numero da {low} a {high}.</translation></message>
  <message id="typing.more"><source></source>
    <translation>{what}: {step} in più</translation></message>
  <message id="typing.name-cut"><source></source>
    <translation>C’è posto per {most} caratteri: il resto è rimasto fuori.</translation></message>
  <message id="typing.not-thousands"><source></source>
    <translation>«{typed}» non è un importo in migliaia tonde. Scrivilo come 50.000 o 50k.</translation></message>
  <message id="typing.notes-cut"><source></source>
    <translation>Il testo è stato tagliato a {most} caratteri.</translation></message>
  <message id="typing.one-digit"><source></source>
    <translation>È stato inserito solo {change}: il riquadro accetta una cifra sola. Per un numero più grande riaprilo e scegli «Imposta…».</translation></message>
  <message id="typing.out-of-range"><source></source>
    <translation>{typed} non è compreso tra {low} e {high}.</translation></message>
  <message id="typing.sum"><source></source>
    <translation>Importo: {sum}</translation></message>
  <message id="typing.sum-hint"><source></source>
    <translation>Scrivilo come 50.000 o 50k.</translation></message>
  <message id="typing.switch-keys"><source></source>
    <translation>In questa casella 1 vale Sì e 0 vale No.</translation></message>
  <message id="typing.unclear"><source></source>
    <translation>«{typed}» non è un numero intero.</translation></message>
  <message id="typing.unclear-sum"><source></source>
    <translation>«{typed}» non è un importo chiaro. Scrivilo come 50.000 o 50k.</translation></message>
</context>
</TS>
