-- Draws the maps that jobs.lua lists, each into a file of premultiplied RGBA bytes, or writes why it could not.
local drawMap = require("draw_map")

---@class Job
---@field map string The exported file, within the game's folder.
---@field out string
---@field x number The scene pixel at the picture's left edge.
---@field y number
---@field width integer
---@field height integer

---@param job Job
---@return string
local function pixelsOf(job)
    local canvas = love.graphics.newCanvas(job.width, job.height)
    drawMap(job, canvas)
    love.graphics.reset()
    local pixels = canvas:newImageData():getString()
    canvas:release()
    return pixels
end

function love.run()
    for _, job in ipairs(require("jobs")) do
        love.graphics.reset()
        love.graphics.setDefaultFilter("nearest", "nearest")
        local isDrawn, result = pcall(pixelsOf, job)
        local file = assert(io.open(isDrawn and job.out or job.out .. ".error", "wb"))
        file:write(result)
        file:close()
        collectgarbage()
    end
    return function() return 0 end
end

-- LÖVE's own handler would show the error in a window, and wait.
---@param message string
function love.errorhandler(message)
    io.stderr:write(tostring(message), "\n")
    os.exit(1)
end
