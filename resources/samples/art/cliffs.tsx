<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.11.2" name="cliffs" tilewidth="16" tileheight="16" tilecount="56" columns="8">
 <image source="cliffs.png" width="128" height="112"/>
 <tile id="24">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="26">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="31">
  <animation>
   <frame tileid="31" duration="180"/>
   <frame tileid="32" duration="180"/>
   <frame tileid="33" duration="180"/>
   <frame tileid="34" duration="180"/>
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="650"/>
   <frame tileid="37" duration="650"/>
  </animation>
 </tile>
 <tile id="38">
  <animation>
   <frame tileid="38" duration="650"/>
   <frame tileid="39" duration="650"/>
  </animation>
 </tile>
 <tile id="45">
  <animation>
   <frame tileid="45" duration="150"/>
   <frame tileid="46" duration="150"/>
   <frame tileid="47" duration="150"/>
   <frame tileid="48" duration="150"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="450"/>
   <frame tileid="50" duration="450"/>
  </animation>
 </tile>
 <tile id="53">
  <animation>
   <frame tileid="53" duration="260"/>
   <frame tileid="54" duration="260"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Cliff" type="edge" tile="-1">
   <wangcolor name="Earth" color="#9a6c4e" tile="15" probability="1"/>
   <wangtile tileid="1" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="2" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="4" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="6" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="8" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="9" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="10" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="11" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="12" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="13" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="14" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="15" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
