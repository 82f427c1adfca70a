<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.11.2" name="cliff_trees" tilewidth="32" tileheight="48" tilecount="2" columns="2">
 <image source="cliff_trees.png" width="64" height="48"/>
</tileset>
