package org.dawnsmith.lua.internal.checks;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.dawnsmith.core.Problem.Severity;
import org.dawnsmith.core.internal.Spelling;
import org.dawnsmith.lua.internal.api.SlotTypes;
import org.dawnsmith.lua.internal.api.Type;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.flow.Evaluator;
import org.dawnsmith.lua.internal.steps.Literals;
import org.dawnsmith.lua.internal.steps.StepDefinition;
import org.dawnsmith.lua.internal.steps.StepGraph;
import org.dawnsmith.lua.internal.steps.StepLibrary;
import org.dawnsmith.lua.internal.steps.WrittenTable;
import org.dawnsmith.lua.internal.syntax.Bytes;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.values.SlotId;
import org.dawnsmith.lua.internal.values.Value;

/** What the checks of a flow and of a campaign share: fields, lists and ids. */
record StepChecks(
    Literals literals, StepLibrary library, ScriptChecks.Setting setting, DiagnosticList report) {
  static final int MAX_ENTRIES = 64;
  private static final int MAX_NAME = 63;
  private static final Pattern NAME = Pattern.compile("[\\w./-]*");

  static void run(
      Analysis facts, Evaluator.Role role, ScriptChecks.Setting setting, DiagnosticList report) {
    var scenes = new SceneKeyCheck(facts, setting, report);
    facts.calls().forEach(scenes::checkSend);
    for (StepDefinition definition : StepDefinition.in(facts)) {
      WrittenTable root = definition.table();
      var shared = new StepChecks(root.literals(), definition.library(), setting, report);
      shared.checkFields(root, definition.library().definition());
      if (definition.library() == StepLibrary.FLOW) {
        new FlowCheck(shared, root).check();
        new FactEventCheck(facts, role, setting.lexicon(), report).check(root);
      } else {
        new CampaignCheck(shared, scenes, root).check();
      }
    }
  }

  Analysis facts() {
    return literals.facts();
  }

  void error(Expr at, String message) {
    report.add(Severity.ERROR, at, message);
  }

  void warn(Expr at, String message) {
    report.add(Severity.WARNING, at, message);
  }

  /**
   * Reports what keeps the library from opening. Campaigns come in versions that may differ on
   * this, so there it must not stop an install.
   */
  void refuse(Expr at, String message) {
    if (library == StepLibrary.FLOW) {
      error(at, message);
    } else {
      warn(at, message + ", so " + library.module() + " fails to open");
    }
  }

  void checkLength(WrittenTable table, String list, int limit) {
    List<Expr> entries = table.list(list).known();
    if (entries.size() > limit) {
      error(
          entries.get(limit),
          "'" + list + "' has " + entries.size() + " entries, and may have " + limit);
    }
  }

  void checkIds(WrittenTable root, String list, int limit) {
    checkLength(root, list, limit);
    var seen = new HashSet<String>();
    for (WrittenTable row : root.rows(list)) {
      checkName(row, "id", "an entry of '" + list + "'");
      row.string("id")
          .filter(id -> !seen.add(id))
          .ifPresent(
              id ->
                  error(
                      row.get("id").orElseThrow(),
                      "'" + list + "' has the id " + quote(id) + " twice"));
    }
  }

  /** A key or an id, which becomes part of the name of a variable. */
  void checkName(WrittenTable table, String field, String subject) {
    Optional<String> name = table.string(field);
    Expr at = table.get(field).orElse(table.syntax());
    if (table.lacks(field) || name.filter(String::isEmpty).isPresent()) {
      refuse(at, subject + " has no '" + field + "'");
    } else if (name.isPresent() && !NAME.matcher(name.get()).matches()) {
      warn(
          at,
          quote(name.get())
              + " is stored in a variable's name, which takes only letters, digits and _ - . /");
    }
  }

  /** The variables of the steps or the facts in a list. */
  void checkVariables(WrittenTable root, String list, String key, String kind) {
    for (WrittenTable row : root.rows(list)) {
      row.string("id")
          .ifPresent(
              id -> checkVariable(row.get("id").orElseThrow(), StepGraph.variable(key, kind, id)));
    }
  }

  void checkVariable(Expr at, String name) {
    if (name.length() > MAX_NAME) {
      refuse(at, "the variable name " + quote(name) + " has more than " + MAX_NAME + " bytes");
    }
  }

  /**
   * @param ids empty if some are computed
   */
  void checkReference(Expr reference, String what, Optional<List<String>> ids) {
    Optional<String> id = literals.string(reference);
    if (id.isPresent() && ids.isPresent() && !ids.get().contains(id.get())) {
      refuse(
          reference,
          "there is no "
              + what
              + " "
              + quote(id.get())
              + Spelling.closest(id.get(), ids.get())
                  .map(other -> " (did you mean " + quote(other) + "?)")
                  .orElse(""));
    }
  }

  static String quote(String bytes) {
    return "'" + Bytes.text(bytes) + "'";
  }

  private void checkFields(WrittenTable table, Type shape) {
    List<String> known = shape.fields().stream().map(Type::name).toList();
    for (Expr.Item item : table.syntax().items()) {
      String name = table.keyOf(item);
      if (known.contains(name)) {
        checkValue(item.value(), shape.fields().get(known.indexOf(name)), name);
      } else if (!name.isEmpty()
          && item.key() instanceof Expr key
          && !setting.lexicon().reads(name)
          && (setting.lexicon().complete() || Spelling.closest(name, known).isPresent())) {
        report.unknown(
            facts().tokens().span(key.first(), key.last()),
            name,
            library.module() + " ignores the field " + quote(name) + " here",
            () -> known);
      }
    }
  }

  private void checkValue(Expr expression, Type type, String name) {
    Value value = facts().of(expression);
    if (!type.fields().isEmpty()) {
      literals.table(expression).ifPresent(table -> checkFields(table, type));
    } else if (value instanceof Value.Constant) {
      checkSlot(expression, type.element() instanceof Type element ? element : type, name);
    } else if (type.element() != null || type.slotType() != SlotTypes.ANY) {
      Type element = type.element() instanceof Type listed ? listed : type;
      for (Expr item : literals.list(expression).known()) {
        if (element.fields().isEmpty()) {
          checkSlot(item, element, name);
        } else {
          checkValue(item, element, name);
        }
      }
    }
    if (type.kind().equals("mission_row")
        && value instanceof Value.Constant constant
        && !constant.value().equals(false)) {
      warn(expression, "'" + name + "' must be a whole " + type.text());
    }
  }

  private void checkSlot(Expr expression, Type type, String name) {
    SlotId.of(facts().of(expression))
        .filter(id -> type.slotType() != SlotTypes.ANY && id.type() != type.slotType())
        .ifPresent(
            id ->
                warn(
                    expression,
                    "'" + name + "' must be " + ArgumentCheck.slotOfKind(type.slotType(), id)));
  }
}
