<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@APP_ID@</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Plancia</name>
  <summary>Plays the bots of your board games</summary>
  <summary xml:lang="it">Fa giocare i bot dei tuoi giochi da tavolo</summary>
  <description>
    <p>Plancia sits beside a physical board game and plays its bots. It draws their boards, says which pieces to move and why, and prints turn summaries.</p>
    <p xml:lang="it">Plancia sta accanto a un gioco da tavolo e ne fa giocare i bot. Disegna le loro plance, dice quali pezzi muovere e perché, e stampa il riepilogo dei turni.</p>
    <p>It knows River of Gold, Europa Universalis: The Price of Power and Power Struggle. It is unofficial and needs the physical games.</p>
    <p xml:lang="it">Conosce Il Fiume d’Oro, Europa Universalis: The Price of Power e Power Struggle. Non è ufficiale e richiede i giochi in scatola.</p>
  </description>
  <launchable type="desktop-id">@APP_ID@.desktop</launchable>
  <provides>
    <binary>plancia</binary>
    <mediatype>@MIME_TYPE@</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
