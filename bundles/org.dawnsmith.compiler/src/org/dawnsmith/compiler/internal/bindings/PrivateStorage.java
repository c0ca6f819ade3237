package org.dawnsmith.compiler.internal.bindings;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.dawnsmith.compiler.BoundSite;
import org.dawnsmith.compiler.internal.bindings.CuiResource.Property;
import org.dawnsmith.model.BindingSite;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/**
 * Resources share equal values, and the loader overwrites a bound one in place, so each site gets a
 * value that nothing else leads to. Copies are only appended, as data that we cannot read may point
 * at the old arrays. Their order and alignment are Studio's, to give its bytes.
 */
final class PrivateStorage {
  private static final int ALIGNMENT = 8;
  private static final int ARRAY_HEADER = 16;

  private final CuiResource source;
  private final TagData data;
  private final TagEditor out;

  /** Where each request's row and value lie in the output. */
  private final Map<Request, Integer> rows = new HashMap<>();

  private final Map<Request, Integer> values = new HashMap<>();

  /** A binding, its site in the source, and the bits of its setting's default. */
  record Request(ConfigBinding binding, FoundSite found, int bits) {
    BindingSite site() {
      return found.site();
    }
  }

  private PrivateStorage(CuiResource source) {
    this.source = source;
    data = source.data;
    out = data.edit();
  }

  /**
   * @param requests in the text order of their sites' identities
   */
  static Bindings.Compiled allocate(CuiResource source, List<Request> requests) {
    var storage = new PrivateStorage(source);
    List<Request> properties =
        requests.stream().filter(request -> request.found().isProperty()).toList();
    grouped(properties, BindingSite::ownerIndex).forEach(storage::copyObject);
    var copied = new CuiResource(storage.out.toData(source.data.tag()));
    grouped(properties, BindingSite::poolOffset)
        .forEach((field, group) -> storage.growPool(Pool.at(field), group, copied.properties()));
    requests.stream()
        .filter(request -> !request.found().isProperty())
        .forEach(storage::copyTransform);
    return storage.finish(requests);
  }

  private void copyObject(int owner, List<Request> requests) {
    int field = source.objects.offset(owner) + CuiResource.COMPONENTS_FIELD;
    Rows components = data.array(field, CuiResource.ROW_SIZE);
    Rows copies = copy(components, field, CuiResource.COMPONENT_CLASS, 0);
    reaim(components, copies, CuiResource.PROPERTIES_FIELD + 8);
    grouped(requests, BindingSite::componentIndex)
        .forEach(
            (index, group) ->
                copyProperties(components.offset(index), copies.offset(index), group));
  }

  private void copyProperties(int component, int copiedComponent, List<Request> requests) {
    Rows properties = data.array(component + CuiResource.PROPERTIES_FIELD, CuiResource.ROW_SIZE);
    Rows copies =
        copy(
            properties,
            copiedComponent + CuiResource.PROPERTIES_FIELD,
            CuiResource.PROPERTY_CLASS,
            0);
    reaim(properties, copies, CuiResource.SLOT_POINTER);
    reaim(properties, copies, CuiResource.VALUE_POINTER);
    requests.forEach(
        request ->
            rows.put(request, copies.offset(properties.indexAt(request.site().rowOffset()))));
  }

  private void growPool(Pool pool, List<Request> requests, List<Property> reachable) {
    Rows old = source.rows(pool);
    Rows grown = copy(old, pool.field, pool.elementClass, requests.size());
    for (Property property : reachable) {
      if (property.pool() == pool) {
        out.putPointer(
            property.row() + CuiResource.VALUE_POINTER,
            grown.offset(old.indexAt(property.value())));
      }
    }
    int next = old.count();
    for (Request request : requests) {
      int value = grown.offset(next++);
      out.putPointer(rows.get(request) + CuiResource.VALUE_POINTER, value);
      values.put(request, value);
    }
  }

  private void copyTransform(Request request) {
    int row = request.site().rowOffset();
    int old = request.found().value() - Transform.OPERAND;
    int copy = out.appendObject(data.classAt(old), Transform.SIZE, ALIGNMENT);
    out.put(copy, data.bytes(old, Transform.SIZE))
        .putPointer(row + CuiResource.TRANSFORM_POINTER, copy);
    rows.put(request, row);
    values.put(request, copy + Transform.OPERAND);
  }

  private Bindings.Compiled finish(List<Request> requests) {
    for (Request request : requests) {
      if (request.found().valueSize() == 1) {
        out.put8(values.get(request), request.bits());
      } else {
        out.put32(values.get(request), request.bits());
      }
    }
    TagData result = out.putSizeWord().toData(data.tag());
    var fingerprint = Fingerprint.of(result);
    return new Bindings.Compiled(
        result,
        requests.stream()
            .map(
                request ->
                    new BoundSite(
                        request.binding(), fingerprint, rows.get(request), values.get(request)))
            .toList());
  }

  /** Appends the source's rows and some zeroed ones, as the new array of that field. */
  private Rows copy(Rows from, int field, int rowClass, int extra) {
    int count = from.count() + extra;
    // Checked as it grows: 256 copies of one shared array could fill the memory.
    CuiResource.checkSize(data, out.length() + count * from.rowSize());
    int start =
        out.appendObject(TagData.ARRAY_MARKER, ARRAY_HEADER + count * from.rowSize(), ALIGNMENT)
            + ARRAY_HEADER;
    out.put(start, data.bytes(from.start(), from.count() * from.rowSize()))
        .putArray(field, rowClass, count, start);
    return new Rows(start, count, from.rowSize());
  }

  /** Keeps the target of one relative pointer in each copied row. */
  private void reaim(Rows from, Rows to, int pointer) {
    for (int index = 0; index < from.count(); index++) {
      long distance = data.i64(from.offset(index) + pointer);
      if (distance != 0) {
        out.put64(to.offset(index) + pointer, distance + from.start() - to.start());
      }
    }
  }

  /** Each group ranks by its first member. */
  private static Map<Integer, List<Request>> grouped(
      List<Request> requests, ToIntFunction<BindingSite> key) {
    return requests.stream()
        .collect(
            Collectors.groupingBy(
                request -> key.applyAsInt(request.site()),
                LinkedHashMap::new,
                Collectors.toList()));
  }
}
