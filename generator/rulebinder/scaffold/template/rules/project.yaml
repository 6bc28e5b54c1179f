title: %YAML_TITLE%
package: %PACKAGE%  # what programs import
version: 0.1.0
