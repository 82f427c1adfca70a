<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.11.2" name="cavern" tilewidth="16" tileheight="16" tilecount="32" columns="8">
 <image source="cavern.png" width="128" height="64"/>
 <tile id="18" type="Spikes">
  <objectgroup draworder="index">
   <object id="1" x="1" y="8" width="14" height="8"/>
  </objectgroup>
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="150"/>
   <frame tileid="26" duration="150"/>
   <frame tileid="27" duration="150"/>
   <frame tileid="28" duration="150"/>
  </animation>
 </tile>
</tileset>
