<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.11.2" name="trees" tilewidth="32" tileheight="48" tilecount="4" columns="4">
 <image source="trees.png" width="128" height="48"/>
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="7" y="30" width="18" height="17"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="7" y="30" width="18" height="17"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="7" y="30" width="18" height="17"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="7" y="30" width="18" height="17"/>
  </objectgroup>
 </tile>
</tileset>
