-- Draws an exported orthogonal map from its table alone. Like STI, it numbers the tiles of sheets by counting them, and
-- expects every key that Tiled writes.
local graphics = love.graphics

---@class Tile
---@field image love.Image
---@field quad love.Quad
---@field width number
---@field height number
---@field offset {x: number, y: number}

---@param folder string
---@param path string
---@return love.Image
local function imageAt(folder, path)
    local parts = {}
    for part in (folder .. path):gmatch("[^/]+") do
        if part == ".." then table.remove(parts) else parts[#parts + 1] = part end
    end
    return graphics.newImage(table.concat(parts, "/"))
end

---@param map table
---@param folder string
---@return table<integer, Tile>
local function tilesOf(map, folder)
    local tiles, counted = {}, 1
    for _, set in ipairs(map.tilesets) do
        local function add(gid, image, x, y, width, height)
            local quad = graphics.newQuad(x, y, width, height, image:getDimensions())
            tiles[gid] = { image = image, quad = quad, width = width, height = height, offset = set.tileoffset }
        end
        local sheet, first = set.image and imageAt(folder, set.image), set.image and counted or set.firstgid
        for id = 0, sheet and set.tilecount - 1 or -1 do
            add(first + id, sheet, set.margin + id % set.columns * (set.tilewidth + set.spacing),
                set.margin + math.floor(id / set.columns) * (set.tileheight + set.spacing), set.tilewidth, set.tileheight)
        end
        for _, tile in ipairs(sheet and {} or set.tiles) do
            add(first + tile.id, imageAt(folder, tile.image), tile.x or 0, tile.y or 0, tile.width, tile.height)
        end
        for _, tile in ipairs(set.tiles) do
            if tile.animation then tiles[first + tile.id] = tiles[first + tile.animation[1].tileid] end
        end
        counted = counted + set.tilecount
    end
    return tiles
end

--- Draws a tile with its bottom left corner at the origin. Without a size it has its own.
---@param tiles table<integer, Tile>
---@param gid integer
---@param width number?
---@param height number?
local function drawTile(tiles, gid, width, height)
    local function has(bit) return math.floor(gid / 2 ^ bit) % 2 == 1 end
    local tile = assert(tiles[gid % 2 ^ 28], "a gid is in no tileset")
    local across, down = tile.width, tile.height
    if has(29) then across, down = down, across end
    graphics.scale((width or across) / across, (height or down) / down)
    graphics.translate(tile.offset.x + across / 2, tile.offset.y - down / 2)
    graphics.scale(has(31) and -1 or 1, has(30) and -1 or 1)
    if has(29) then
        graphics.rotate(math.pi / 2)
        graphics.scale(1, -1)
    end
    graphics.draw(tile.image, tile.quad, -tile.width / 2, -tile.height / 2)
end

---@param map table
---@param layer table
---@param tiles table<integer, Tile>
local function drawCells(map, layer, tiles)
    for _, block in ipairs(layer.chunks or { layer }) do
        for index, gid in ipairs(block.data) do
            if gid ~= 0 then
                graphics.push()
                graphics.translate((block.x + (index - 1) % block.width) * map.tilewidth,
                    (block.y + math.ceil(index / block.width)) * map.tileheight)
                drawTile(tiles, gid)
                graphics.pop()
            end
        end
    end
end

---@param layer table
---@param tiles table<integer, Tile>
local function drawObjects(layer, tiles)
    if layer.draworder == "topdown" then
        for index, object in ipairs(layer.objects) do object.index = index end
        table.sort(layer.objects, function(a, b) return a.y < b.y or (a.y == b.y and a.index < b.index) end)
    end
    for _, object in ipairs(layer.objects) do
        if object.gid and object.visible then
            graphics.push()
            graphics.translate(object.x, object.y)
            graphics.rotate(math.rad(object.rotation))
            drawTile(tiles, object.gid, object.width, object.height)
            graphics.pop()
        end
    end
end

---@param layer table
---@param image love.Image
---@param job Job
local function drawImage(layer, image, job)
    local width, height = image:getDimensions()
    local left, top = graphics.inverseTransformPoint(0, 0)
    for y = layer.repeaty and top - top % height or 0, layer.repeaty and top + job.height or 0, height do
        for x = layer.repeatx and left - left % width or 0, layer.repeatx and left + job.width or 0, width do
            graphics.draw(image, x, y)
        end
    end
end

---@param job Job
---@param canvas love.Canvas
return function(job, canvas)
    local map, folder = assert(love.filesystem.load(job.map))(), job.map:match("^(.-)[^/]*$")
    local tiles = tilesOf(map, folder)
    local function drawLayers(layers, opacity)
        for _, layer in ipairs(layers) do
            graphics.push()
            graphics.translate(layer.offsetx, layer.offsety)
            graphics.setColor(1, 1, 1, opacity * layer.opacity)
            local kind = layer.visible and layer.type
            if kind == "group" then
                drawLayers(layer.layers, opacity * layer.opacity)
            elseif kind == "tilelayer" then
                drawCells(map, layer, tiles)
            elseif kind == "objectgroup" then
                drawObjects(layer, tiles)
            elseif kind == "imagelayer" and layer.image ~= "" then
                drawImage(layer, imageAt(folder, layer.image), job)
            end
            graphics.pop()
        end
    end
    graphics.setCanvas(canvas)
    graphics.translate(-job.x, -job.y)
    drawLayers(map.layers, 1)
end
