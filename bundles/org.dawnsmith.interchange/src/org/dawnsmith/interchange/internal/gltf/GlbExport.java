package org.dawnsmith.interchange.internal.gltf;

import de.javagl.jgltf.impl.v2.Asset;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.collision.internal.parts.CollisionReader;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.interchange.internal.Export;
import org.dawnsmith.interchange.internal.ExportSubject;
import org.dawnsmith.interchange.internal.gltf.MapNodes.Item;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** Writes a map, or some of its objects, as binary glTF. */
public final class GlbExport {
  private final Manifest manifest;
  private final MapNodes nodes;
  private final GlTF gltf = new GlTF();
  private final GlbBuffer buffer = new GlbBuffer(gltf);
  private final Set<String> warnings = new LinkedHashSet<>();
  private final GlbMeshes meshes;

  /** By object, the number of its node; negative if it has none. */
  private final int[] numbers;

  private final Map<Integer, List<Integer>> children = new HashMap<>();
  private final List<Integer> roots = new ArrayList<>();
  private final List<Item> written = new ArrayList<>();

  private GlbExport(Manifest manifest, MapNodes nodes, String id) {
    this.manifest = manifest;
    this.nodes = nodes;
    numbers = new int[nodes.scene().size()];
    Arrays.fill(numbers, -1);
    meshes = new GlbMeshes(gltf, buffer, nodes, id, warnings::add);
  }

  public static Export of(ProjectState state, ExportSubject subject, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Exporting", 10);
    CompileResult project = state.editorResult(progress.split(1));
    Optional<List<RowKey>> keys =
        subject.members().map(members -> keysOf(members, project.keyedCatalog()));
    var nodes =
        new MapNodes(
            MapNodes.load(project, subject.map(), keys.orElse(List.of()), progress.split(3)));
    List<Item> items = nodes.shown(keys.map(named -> chosen(nodes, named)).orElse(nodes.all()));
    ExportLedger ledger = ExportLedger.of(nodes, items);
    String id = ledger.digest();
    var export = new GlbExport(state.manifest(), nodes, id);
    progress.setWorkRemaining(items.size() + 1);
    for (Item item : items) {
      progress.split(1);
      export.add(item);
    }
    SceneSpec spec = nodes.scene().spec();
    var marker =
        new Marker(spec.mission().isNone() ? spec.map() : spec.mission(), keys.isEmpty(), id);
    List<String> stamps = new Stamps(state, nodes, progress.split(1)).write(ledger, marker);
    return export.finish(state.folder(), marker, stamps, ledger);
  }

  /** A collision part is exported as the instance that it is in. */
  private static List<RowKey> keysOf(Members members, Catalog catalog) {
    Stream<RowKey> instances =
        new CollisionReader(catalog)
            .findAll(members.parts()).stream()
                .map(part -> part.key().instanceAt(part.placement().instance().offset()));
    return Stream.concat(members.objects().stream(), instances).distinct().toList();
  }

  private static Collection<Item> chosen(MapNodes nodes, List<RowKey> keys) {
    var items = new ArrayList<Item>();
    for (RowKey key : keys) {
      if (nodes.placesOf(key).isEmpty()) {
        throw Refusal.about(key, "it is not in the map that is exported");
      }
      for (Item item : nodes.placesOf(key)) {
        items.add(item);
        nodes
            .scene()
            .children(item.object())
            .forEach(child -> nodes.item(child).ifPresent(items::add));
      }
    }
    return items;
  }

  /** A parent comes along, so that every node shows the values of its row. */
  private int add(Item item) {
    if (numbers[item.object()] < 0) {
      List<Integer> siblings =
          item.parent()
              .map(this::add)
              .map(parent -> children.computeIfAbsent(parent, first -> new ArrayList<>()))
              .orElse(roots);
      numbers[item.object()] = written.size();
      siblings.add(written.size());
      written.add(item);
      meshes.of(item);
    }
    return numbers[item.object()];
  }

  private Node node(Item item) {
    Scene scene = nodes.scene();
    Pose pose =
        item.parent().isPresent() ? scene.pose(item.object()) : scene.worldPose(item.object());
    var node = new Node();
    node.setName(item.name());
    node.setTranslation(Axes.toGltf(pose.position()));
    node.setRotation(Axes.toGltf(pose.rotation()));
    node.setScale(new float[] {pose.scale(), pose.scale(), pose.scale()});
    meshes.of(item).ifPresent(node::setMesh);
    node.setChildren(children.get(numbers[item.object()]));
    String label =
        manifest
            .nameOf(item.key())
            .filter(name -> item.hasOwnKey())
            .orElseGet(() -> scene.labels().object(item.object()));
    node.setExtras(
        new TreeMap<>(
            Map.of(
                GlbFile.KEY,
                item.name(),
                "label",
                label,
                "kind",
                scene.kind(item.object()).label())));
    return node;
  }

  private static Node empty(String name) {
    var node = new Node();
    node.setName(name);
    return node;
  }

  /** Each object's is made only as it is written, since a map can have half a million. */
  private List<Node> allNodes(List<Node> empties) {
    return new AbstractList<>() {
      @Override
      public Node get(int number) {
        return number < written.size()
            ? node(written.get(number))
            : empties.get(number - written.size());
      }

      @Override
      public int size() {
        return written.size() + empties.size();
      }
    };
  }

  private Export finish(Path project, Marker marker, List<String> stamps, ExportLedger ledger) {
    int count = written.size();
    roots.add(count);
    Node holder = empty(marker.name());
    holder.setScale(Marker.scale());
    holder.setChildren(IntStream.rangeClosed(count + 1, count + stamps.size()).boxed().toList());
    var scene = new de.javagl.jgltf.impl.v2.Scene();
    scene.setNodes(roots);
    var asset = new Asset();
    asset.setVersion("2.0");
    asset.setGenerator("Dawnsmith");
    gltf.setAsset(asset);
    gltf.setNodes(
        allNodes(Stream.concat(Stream.of(holder), stamps.stream().map(GlbExport::empty)).toList()));
    gltf.addScenes(scene);
    gltf.setScene(0);
    buffer.finish();
    warnings.addAll(Export.warningsOf(nodes.scene().problems(), nodes.scene().catalog()));
    return new Export(
        out -> {
          buffer.writeFile(out);
          ledger.write(project, marker.id());
        },
        count,
        List.copyOf(warnings));
  }
}
