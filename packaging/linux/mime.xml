<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="@MIME_TYPE@">
    <comment>Plancia game</comment>
    <comment xml:lang="it">Partita di Plancia</comment>
    <icon name="@APP_ID@"/>
    <glob pattern="*.plancia"/>
    <magic priority="70">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="PLNC"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
