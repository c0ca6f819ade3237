package org.dawnsmith.cli.internal.commands.tags;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.math.BigDecimal;
import java.util.List;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.AlignedColumns;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.fields.internal.Field;
import org.dawnsmith.fields.internal.FieldText;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.dawnsmith.fields.internal.query.QueryNode;

/** Prints fields with their paths and values; a structure, as its members. */
final class FieldOutput {
  private FieldOutput() {}

  static void print(CommandContext run, List<QueryNode> nodes) {
    if (run.wantsJson()) {
      run.print(JsonOutput.of(nodes.stream().map(FieldOutput::withMembers)));
      return;
    }
    var table = new AlignedColumns();
    for (QueryNode node : nodes) {
      List<Field> members = membersOf(node);
      if (members.isEmpty()) {
        table.add(node.field().path(), text(node));
      }
      members.forEach(member -> table.add(member.path(), new FieldText(node.fields()).of(member)));
    }
    table.lines().forEach(run::print);
  }

  /** A field that was asked for must be readable; of a structure's members, the fault is shown. */
  static String text(QueryNode node) {
    return new FieldText(node.fields()).strict(node.field());
  }

  private static List<Field> membersOf(QueryNode node) {
    return node.field().encoding() == Encoding.STRUCT
        ? node.fields().members(node.field())
        : List.of();
  }

  private static JsonObject withMembers(QueryNode node) {
    JsonObject json = json(node, text(node));
    if (node.field().encoding() == Encoding.STRUCT) {
      var text = new FieldText(node.fields());
      json.add(
          "fields",
          JsonOutput.of(
              membersOf(node).stream()
                  .map(member -> json(new QueryNode(node.fields(), member), text.of(member)))));
    }
    return json;
  }

  private static JsonObject json(QueryNode node, String text) {
    Field field = node.field();
    JsonObject json =
        JsonOutput.object(
            "path", field.path(),
            "tag", node.tag(),
            "offset", field.offset(),
            "size", field.size(),
            "type", field.member().field().type().name(),
            "value", value(node, text));
    if (field.encoding() == Encoding.STRUCT && field.classId() != 0) {
      json.addProperty("class", Numbers.hex(field.classId()));
    } else if (field.encoding() == Encoding.ARRAY || field.encoding() == Encoding.INLINE_ARRAY) {
      json.add("rows", rowCount(node));
    }
    return json;
  }

  private static JsonElement rowCount(QueryNode array) {
    try {
      return new JsonPrimitive(array.fields().rowCount(array.field()));
    } catch (Refusal saidByItsValue) {
      return JsonNull.INSTANCE;
    }
  }

  private static JsonElement value(QueryNode node, String text) {
    if (!FieldText.isDecimal(node.field())) {
      return new JsonPrimitive(text);
    }
    List<JsonElement> numbers =
        new FieldText(node.fields()).words(node.field()).stream().map(FieldOutput::number).toList();
    return numbers.size() == 1 ? numbers.getFirst() : JsonOutput.of(numbers);
  }

  /** JSON has no numbers that are not finite. */
  private static JsonElement number(String word) {
    return word.matches("-?\\d.*")
        ? new JsonPrimitive(new BigDecimal(word))
        : new JsonPrimitive(word);
  }
}
