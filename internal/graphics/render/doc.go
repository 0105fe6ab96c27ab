// Package render draws a Tetra3D scene, either through Tetra3D's own camera
// and the GPU or with the CPU rasterizer. Both give the same picture.
//
// # What a scene may hold
//
// Every visible Model under the scene's root is drawn; hiding a node hides its
// children. A pixel is texture × vertex colour × Material.Color × Model.Color ×
// light, then fog. All colours are display (sRGB) values and may exceed 1.
//
//	Cut-out      Material.TransparencyMode = TransparencyModeAlphaClip (alpha under a half is a hole)
//	Blended      TransparencyModeTransparent, or an alpha under 1 in Material.Color or Model.Color
//	Additive     Material.Blend = ebiten.BlendLighter
//	Unlit        Material.Shadeless or Model.Shadeless
//	No fog       Material.Fogless
//	Two-sided    Material.BackfaceCulling = false
//	Lights       World.AmbientLight, and ambient and directional lights in the tree
//	Fog          [SetFog]
//	Skinning     by the nodes under Model.SkinRoot that Mesh.VertexGroupNames names, as fromgltf makes them
//	Swaying      Model.VertexTransformFunction: called for models in view only, from any goroutine
//
// What Tetra3D's materials have no word for is in a material's [Style]: a
// texture that can be read without a display, sky and backdrop layers, decals,
// scrolling, silhouettes and glow. The gloom, lamps and shadows are in a scene's [Effects].
// Material.Texture, billboards, shaders and batching are ignored.
//
// Vertex positions, UVs and colours are read afresh each frame, so a mesh may
// be rewritten in place; [ShowTriangles] makes that a particle pool.
// A mesh's triangles are read once and must not change. A part may have simpler
// versions, its [Detail]s, and the simplest that would look the same is drawn.
//
// # Order
//
// Opaque and cut-out surfaces share a depth buffer; where two coincide, the
// first in the tree wins. Silhouettes follow. Then come blended and additive
// parts, which test depth but do not write it: by Material.RenderOrder, then
// from far to near. Blended triangles are ordered one by one, across parts. A part
// that is additive, in the Sky or has TriangleSortModeNone goes whole, in mesh order.
//
// # Speed
//
// A model is culled by its mesh's Dimensions against the view and Camera.Far
// (unless FrustumCulling is off), so still scenery does best merged into unlit
// chunks of about 16 m that share vertices; [Enclose] culls many at once,
// and [Pin] makes each cheaper. Parts and textures are cheap. Software
// never shades a hidden opaque pixel, and pays in full for blended ones. Tetra3D
// pays for each triangle that faces the eye within the view, hidden or not.
package render
