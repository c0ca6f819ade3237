package org.dawnsmith.store.internal.loose;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Sha256;

/** Text forms with a field of every kind, filled at random. */
final class RandomTags {
  private static final List<String> TYPES =
      List.of(
          "u64 8",
          "array 16",
          "tagref 4",
          "wideref 8",
          "string_ptr 8",
          "relptr 8",
          "struct 0",
          "inline_array 0",
          "f16 2",
          "f32 4",
          "f64 8",
          "vec3 12",
          "i8 1",
          "tagptr 16",
          "pad 0",
          "strhash 4",
          "enum 0",
          "blockptr 8");
  private static final String CLASSES =
      """
      {'class':'0x80800600','name':'node','size':176,'align':16,'fields':[
        {'name':'size','offset':0,'type':0},{'name':'kids','offset':8,'type':1,'element':'0x80800600'},
        {'name':'text','offset':24,'type':4},{'name':'next','offset':32,'type':5},
        {'name':'far','offset':40,'type':3},{'name':'one','offset':48,'type':6,'struct':'0x80800601'},
        {'name':'two','offset':64,'type':7,'struct':'0x80800601','count':2,'length':32},
        {'name':'real','offset':96,'type':8},{'name':'real','offset':100,'type':9},
        {'name':'real','offset':104,'type':10},{'name':'at','offset':112,'type':11},
        {'name':'odd','offset':124,'type':14,'length':3},{'name':'into','offset':128,'type':13},
        {'name':'hash','offset':144,'type':15,'key':true},{'name':'mode','offset':148,'type':16,'length':2,'enum':0},
        {'name':'rows','offset':160,'type':5},{'name':'block','offset':168,'type':17}]},
      {'class':'0x80800601','name':'leaf','size':16,'fields':[
        {'name':'tag','offset':1,'type':2,'key':false},{'name':'small','offset':5,'type':12}]}
      """;

  private final Random random;

  RandomTags(long seed) {
    random = new Random(seed);
  }

  String text() {
    String types =
        IntStream.range(0, TYPES.size())
            .mapToObj(
                id ->
                    "{'id':%d,'name':'%s','size':%s,'align':1,'kind':'k'}"
                        .formatted(id, TYPES.get(id).split(" ")[0], TYPES.get(id).split(" ")[1]))
            .collect(Collectors.joining(","));
    return """
        {'format':'sunrise-tft-text','version':1,'name':'deep/n.node','tag_type':'node','class':'0x80800600',
         'type_info':'0x00001000','build':'%s','info':'caf\u00e9 <1>','meta':'00ff',
         'layout':{'classes':[%s],'enums':[{'b':[1,2],'a':'x y'}],'field_types':[%s]},'fields':{%s}}
        """
        .formatted(Sha256.of("86657"), CLASSES, types, node(2))
        .replace('\'', '"');
  }

  private String node(int depth) {
    var fields = new ArrayList<String>();
    fields.add("'far':" + pick("'b.node'", "'##0x00000000000000A1'", "'0x0000000000000000'"));
    fields.add("'one':{" + leaf() + "},'two':[{" + leaf() + "},{" + leaf() + "}]");
    fields.add(
        "'real@96':'0x%04X','real@100':'0x%08X','real@104':'0x%016X'"
            .formatted(random.nextInt(1 << 16), random.nextInt(), random.nextLong()));
    fields.add("'at':[0.1,'0x80000000',1e30],'odd':'0102ff','hash':'0x811C9DC5','mode':'0x0102'");
    fields.add("'into':{'tag':'#0x80A00001','word':7,'offset':-" + random.nextInt(99) + "}");
    if (random.nextBoolean()) {
      fields.add("'text':" + pick("''", "'same'", "'\u00fcber'"));
    }
    if (depth > 0 && random.nextBoolean()) {
      fields.add("'kids':[" + rows(() -> node(depth - 1)) + "]");
    }
    if (depth > 0 && random.nextBoolean()) {
      fields.add(pick("'next'", "'block'") + ":{'@class':'0x80800600'," + node(depth - 1) + "}");
    }
    if (random.nextBoolean()) {
      fields.add("'rows':{'@class':'0x80800601','@rows':[" + rows(this::leaf) + "]}");
    }
    return String.join(",", fields);
  }

  private String leaf() {
    return "'tag':%s,'small':%d,'@unknown':{'9':'%02x00ab'}"
        .formatted(
            pick("'b.node'", "'deep/n.node'", "'#0x80A1B2C3'", "'0xFFFFFFFF'"),
            (byte) random.nextInt(),
            random.nextInt(256));
  }

  private String rows(Supplier<String> row) {
    return Stream.generate(() -> "{" + row.get() + "}")
        .limit(random.nextInt(3))
        .collect(Collectors.joining(","));
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
