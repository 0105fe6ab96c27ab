# Shows level.glb from each camera in cameras.json, and prints the median frame as bench would.
extends SceneTree

const SETTLING = 10 # frames at each camera that are not timed
const TIMED = 20

func _initialize():
	var scenery = load("res://level.glb").instance()
	use_vertex_colours(scenery)
	var sun = DirectionalLight.new()
	sun.rotation_degrees = Vector3(-24, -70, 0)
	var eye = new_camera()
	for node in [scenery, sun, eye]:
		root.add_child(node)

	var list = File.new()
	list.open("res://cameras.json", File.READ)
	var microseconds = []
	yield(self, "idle_frame")
	for camera in parse_json(list.get_as_text()):
		eye.look_at_from_position(point(camera[0]), point(camera[1]), Vector3.UP)
		for frame in SETTLING + TIMED:
			var began = OS.get_ticks_usec()
			yield(self, "idle_frame")
			if frame >= SETTLING:
				microseconds.append(OS.get_ticks_usec() - began)
		if root.get_render_info(Viewport.RENDER_INFO_VERTICES_IN_FRAME) == 0:
			print("Godot drew nothing from ", camera)
			quit(1)
			return
	microseconds.sort()
	print(to_json({"software_ms": microseconds[len(microseconds) / 2] / 1000.0}))
	quit()

func point(p):
	return Vector3(p.X, p.Y, p.Z)

# The lens and the fog are those of a level that sets none.
func new_camera():
	var air = Environment.new()
	air.background_mode = Environment.BG_COLOR
	air.ambient_light_color = Color("8084bc")
	air.fog_enabled = true
	air.fog_depth_begin = 30
	air.fog_depth_end = 140
	var camera = Camera.new()
	camera.environment = air
	camera.fov = 60
	camera.far = air.fog_depth_end
	return camera

func use_vertex_colours(top):
	var left = [top]
	while left:
		var node = left.pop_back()
		left += node.get_children()
		for surface in node.mesh.get_surface_count() if node is MeshInstance else 0:
			var material = node.mesh.surface_get_material(surface)
			if material is SpatialMaterial:
				material.metallic = 0
				material.vertex_color_use_as_albedo = true
